import json
import threading

import pytest

from moontable.hal.devices import RootHelperError
from moontable.hal.system import root_helper as client
from moontable.hal.system.root_helper import SocketRootHelper
from moontable.hal.system.root_protocol import News, Order, Refusal, Status, Storage
from tests.hal.fake_root_helper import GOOD, fake_root_helper


@pytest.fixture
def fake():
    with fake_root_helper() as fake:
        yield fake


def refusal_of(fake):
    with pytest.raises(RootHelperError) as raised:
        SocketRootHelper(fake.status_file).order(Order.TRY)
    return raised.value.refusal


def test_the_status_is_read_again_after_an_order(fake):
    fake.set(on_trial=True, from_a_later_root_helper=1)
    root_helper = SocketRootHelper(fake.status_file)
    assert root_helper.status == Status("1.2.0", True, Storage.GOOD, News.NONE, "")
    root_helper.order(Order.KEEP)
    assert root_helper.status == Status("1.2.0", False, Storage.GOOD, News.KEPT, "1.2.0")


def test_with_no_status_there_is_no_sd_card_and_no_complaint(tmp_path, caplog):
    assert (SocketRootHelper(tmp_path / "status.json").status, SocketRootHelper(None).status) == (None, None)
    assert caplog.messages == []


@pytest.mark.parametrize("text", [b"", b"\xff", b"[]", b"{}", json.dumps(GOOD | {"storage": "?"}).encode()])
def test_a_garbled_status_is_passed_over(fake, text):
    earlier = SocketRootHelper(fake.status_file)
    fake.status_file.write_bytes(text)
    earlier.look_again()
    assert (SocketRootHelper(fake.status_file).status, earlier.status.version) == (None, "1.2.0")


def test_progress_is_passed_on_and_strange_lines_are_not(fake):
    fake.scripts["install"] = [{"progress": 0.4}, {"progress": "x"}, [], {"progress": 7}, {"done": "2.0"}]
    shares = []
    assert SocketRootHelper(fake.status_file).order(Order.INSTALL, "ü\n.raucb", shares.append) == "2.0"
    assert (shares, fake.orders) == ([0.4, 1], [["install", "ü\n.raucb"]])


@pytest.mark.parametrize(
    ("lines", "refusal"),
    [
        ([{"refused": "not_now"}], Refusal.NOT_NOW),
        ([{"refused": "a later root helper's reason"}], Refusal.FAILED),
        ([{"progress": 0.5}], None),
        ([b'{"do'], None),
    ],
)
def test_anything_but_done_raises(fake, lines, refusal):
    fake.scripts["try"] = lines
    assert refusal_of(fake) is refusal


def test_a_dead_root_helper_gives_no_answer(fake):
    fake.die()
    assert refusal_of(fake) is None


def test_a_silent_root_helper_is_given_up_on(fake, monkeypatch):
    monkeypatch.setattr(client, "SILENCE_SECONDS", 0.01)
    fake.scripts["try"] = iter((over := threading.Event()).wait, True)
    assert refusal_of(fake) is None
    over.set()
