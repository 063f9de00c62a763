import hashlib
import json

import pytest

from image.root_helper.orders import RootHelper
from image.root_helper.own_lines import apply_own_lines
from image.root_helper.status import publish
from moontable.hal.system.root_protocol import Storage
from tests.vm.card.firmware import NEW_PI_4, OLD_PI_4, OLD_PI_5, PI_3

SYSTEM = b"the new system"


def order(card, *words):
    answers = []
    RootHelper(card, answers.append).obey(json.dumps(words))
    return answers


def started(card, storage=Storage.GOOD, board="debian", build="its id"):
    """With an update on the stick, which RAUC will seem to write."""
    image = {"size": len(SYSTEM), "checksum": hashlib.sha256(SYSTEM).hexdigest()}
    update = {"compatible": f"moontable-{board}", "version": "2.0", "build": build}
    manifest = {"update": update, "images": [image]}
    lines = "installing\n  0% Installing\n 46% Copying\n 72% Copying\n 99% Copying\n100% Done\n"
    card.rauc = {"info": (0, json.dumps(manifest), ""), "install": (0, lines, "")}
    (card.devices / card.other).write_bytes(SYSTEM + b" and whatever was there before")
    publish(card, storage)
    return card


def test_an_update_is_installed_tried_and_kept(start_card):
    card = started(start_card())
    *progress, done = order(card, "install", "new.raucb")
    shares = [step["progress"] for step in progress]
    assert shares == sorted(shares)
    assert 0.3 < shares[2] < 0.5
    assert done == {"done": "2.0"}
    order(card, "try")
    assert card.ran("systemctl reboot") == ["systemctl reboot --no-block --reboot-argument=0 tryboot"]
    switch = card.settings / "autoboot.txt"
    assert switch.read_text() == "[all]\ntryboot_a_b=1\nboot_partition=2\n[tryboot]\nboot_partition=3\n"

    card = started(start_card("b", on_trial=True))
    assert (card.published()["on_trial"], card.published()["news"]) == (True, "none")
    assert order(card, "keep") == [{"done": ""}]
    assert switch.read_text() == "[all]\ntryboot_a_b=1\nboot_partition=3\n[tryboot]\nboot_partition=3\n"
    assert card.commands[0] == "sync --file-system /data"
    assert card.commands[-1] == "mount -o remount,ro /boot/firmware"
    assert (card.published()["on_trial"], card.published()["news"]) == (False, "kept")


def test_the_old_system_has_news_of_an_update_until_a_parent_has_heard(start_card):
    order(started(start_card()), "install", "new.raucb")
    for _ in range(2):
        card = started(start_card())
        assert (card.published()["news"], card.published()["news_version"]) == ("returned", "2.0")
    order(card, "heard")
    assert card.commands == ["sync /data"]
    assert card.published()["news"] == started(start_card()).published()["news"] == "none"


def test_hearing_old_news_does_not_lose_that_of_the_update_just_installed(start_card):
    card = started(start_card())
    order(card, "install", "new.raucb")
    order(card, "heard")
    assert started(start_card()).published()["news"] == "returned"


def test_a_release_with_no_builds_id_is_handed_a_makers_lines_and_words(start_card):
    card = started(start_card(), build=None)
    (card.settings / "config.txt").write_text("dtoverlay=x")
    apply_own_lines(card)
    (card.system / "cmdline.txt").write_text("quiet video=DSI-1:d\n")
    (card.other_mount / "cmdline.txt").write_text("quiet panic=3\n")
    assert order(card, "install", "new.raucb")[-1] == {"done": "2.0"}
    assert (card.other_mount / "maker.txt").read_text() == "dtoverlay=x".ljust(4096, "\n")
    assert (card.other_mount / "cmdline.txt").read_text() == "quiet panic=3 video=DSI-1:d\n"


def test_a_switch_that_notepad_has_saved_keeps_its_length(start_card):
    card = started(start_card("b", on_trial=True))
    switch = card.settings / "autoboot.txt"
    switch.write_bytes(saved := switch.read_bytes().replace(b"\n", b"\r\n"))
    order(card, "keep")
    assert len(switch.read_bytes()) == len(saved)
    assert switch.read_bytes().split() == saved.replace(b"=2", b"=3").split()


@pytest.mark.parametrize(
    ("bootloader", "build", "taken"),
    [
        (OLD_PI_4, "its id", False),
        (OLD_PI_4._replace(built=None), "its id", False),
        (OLD_PI_4._replace(built="2022-10-17"), "its id", False),
        (NEW_PI_4._replace(built="2022-10-18"), "its id", True),
        (NEW_PI_4, None, True),
        (OLD_PI_5, "its id", True),
        (OLD_PI_5, None, False),
        (PI_3, "its id", True),
    ],
)
def test_an_update_is_taken_only_if_the_bootloader_can_try_it(start_card, bootloader, build, taken):
    card = started(start_card(bootloader=bootloader), build=build)
    for word in ("look", "install"):
        assert order(card, word, "new.raucb")[-1] == (
            {"done": "2.0"} if taken else {"refused": "old_bootloader"}
        )
    assert bool(card.ran("rauc install")) == taken


@pytest.mark.parametrize(
    ("words", "on_trial", "storage"),
    [
        (["install", "new.raucb"], True, Storage.GOOD),
        (["install", "new.raucb"], False, Storage.DAMAGED),
        (["try"], False, Storage.GOOD),
        (["keep"], False, Storage.GOOD),
        (["keep"], True, Storage.DAMAGED),
        (["give_up"], False, Storage.GOOD),
        (["format"], False, Storage.GOOD),
        (["format"], False, Storage.REPAIRED),
        (["format"], True, Storage.DAMAGED),
    ],
)
def test_an_order_that_could_lose_something_is_refused(start_card, words, on_trial, storage):
    card = started(start_card(on_trial=on_trial), storage)
    assert order(card, *words) == [{"refused": "not_now"}]
    assert not card.commands


def test_damaged_storage_is_formatted_when_asked(start_card):
    card = started(start_card(), Storage.DAMAGED)
    assert order(card, "format") == [{"done": ""}]
    assert [command.split()[0] for command in card.commands] == ["mkfs.ext4", "systemctl"]


@pytest.mark.parametrize(
    "line", ["", "{", "7", "[]", '["dance"]', '["look"]', '["keep", "x"]', '["look", "../x.raucb"]']
)
def test_nonsense_gets_an_answer_and_runs_nothing(start_card, line):
    card, answers = started(start_card()), []
    RootHelper(card, answers.append).obey(line)
    assert answers == [{"refused": "failed"}]
    assert not card.commands


def test_another_boards_update_is_refused(start_card):
    card = started(start_card(), board="raspberrypi")
    assert order(card, "install", "new.raucb") == [{"refused": "other_board"}]
    assert not card.ran("rauc install")


@pytest.mark.parametrize(
    ("error", "refusal"),
    [("Error reading from file", "broken"), ("Error writing to file descriptor", "failed")],
)
def test_a_spoilt_bundle_is_told_from_a_failing_card(start_card, error, refusal):
    card = started(start_card())
    card.rauc["install"] = 1, f"idle\nLastError: Failed to copy data: {error}: Input/output error\n", "failed"
    assert order(card, "install", "new.raucb") == [{"refused": refusal}]


def test_a_system_that_the_card_spoilt_is_never_tried(start_card):
    card = started(start_card())
    order(card, "install", "new.raucb")
    (card.devices / "b").write_bytes(SYSTEM.upper())
    assert order(card, "install", "new.raucb")[-1] == {"refused": "failed"}
    assert order(card, "try") == [{"refused": "not_now"}]
    assert started(start_card()).published()["news"] == "none"


def test_a_card_that_cannot_be_written_stays_on_trial(start_card):
    card = started(start_card("b", on_trial=True))
    card.statuses["mount"] = [32]
    assert order(card, "keep") == [{"refused": "failed"}]
    assert card.on_trial


def test_the_limits_are_copied_to_a_file_that_keeps_its_length_and_never_to_the_log(start_card, caplog):
    card = started(start_card(), Storage.DAMAGED)
    caplog.set_level("INFO")
    for text in ("pin 2468, and much more", "pin 1357"):
        assert order(card, "copy_limits", text) == [{"done": ""}]
        assert (card.settings / "limits-copy.dat").read_text() == text.ljust(8192)
    assert order(card, "copy_limits", "2468" * 3000) == [{"refused": "not_now"}]
    assert card.commands[-1] == "mount -o remount,ro /boot/firmware"
    assert ("copy_limits" in caplog.text, "2468" in caplog.text) == (True, False)
