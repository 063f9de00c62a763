import errno
import shutil

import pytest

from moontable.hal.screen.drm import Port, connected_ports, own_size
from moontable.hal.screen.monitor import Monitor


class Pi:
    """A pretend sysfs, with a touchscreen on the first HDMI port, and its GPU."""

    def __init__(self, folder):
        self.folder, self.signal, self.refuses = folder, True, False
        self.plug("card1-HDMI-A-1")
        self.write("input3", {"name": "Touch panel", "capabilities/abs": "260800000000003"})
        self.write("input4", {"name": "Keyboard", "capabilities/abs": "0"})
        self.monitor = Monitor(self, connected_ports(folder)[0], folder, folder)

    def write(self, device, attributes):
        for name, value in attributes.items():
            path = self.folder / device / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(f"{value}\n")

    def plug(self, port, status="connected", edid="ours", connector_id=32):
        self.write(port, {"status": status, "edid": edid, "connector_id": connector_id})

    def probe(self, port):
        """The EDID is there already."""

    def set_signal(self, port, on):
        if self.refuses:
            raise OSError(errno.EINVAL, "Invalid argument")
        self.signal = on


@pytest.fixture
def pi(tmp_path):
    return Pi(tmp_path)


def test_ports_with_screens_come_in_sdls_order(pi):
    pi.plug("card0-HDMI-A-1", "disconnected")
    pi.plug("card1-Writeback-1", "unknown")
    pi.plug("card1-DSI-1", connector_id=100)
    assert [(port.gpu, str(port)) for port in connected_ports(pi.folder)] == [(1, "HDMI-A-1"), (1, "DSI-1")]


@pytest.mark.parametrize("on", [True, False])
@pytest.mark.parametrize(
    ("port", "edid", "replaced"),
    [("1", "ours", False), ("1", "", False), ("1", "another", True), ("2", "ours", True)],
)
def test_only_another_screen_or_port_needs_a_new_start(pi, on, port, edid, replaced):
    pi.monitor.switch(on)
    pi.plug("card1-HDMI-A-1", "disconnected", "")
    pi.monitor.check()
    assert not pi.monitor.replaced
    pi.plug(f"card1-HDMI-A-{port}", edid=edid)
    pi.monitor.check()
    assert (pi.monitor.replaced, pi.signal) == (replaced, on)


def test_a_second_screen_does_not_take_the_table_from_a_first_that_dozes(pi):
    pi.plug("card1-HDMI-A-2", connector_id=42)
    pi.monitor.check()
    assert not pi.monitor.replaced
    monitor = Monitor(pi, connected_ports(pi.folder)[0], pi.folder, pi.folder)
    monitor.switch(False)
    pi.plug("card1-HDMI-A-1", "disconnected")
    monitor.check()
    assert not monitor.replaced


@pytest.mark.parametrize(("gone", "signal"), [("input3", True), ("input4", False)])
def test_the_signal_comes_back_if_the_touch_panel_went_with_it(pi, gone, signal):
    pi.monitor.switch(False)
    shutil.rmtree(pi.folder / gone)
    pi.monitor.check()
    assert pi.signal == pi.monitor.has_signal == signal


def test_a_refusal_to_wake_is_logged_once_and_tried_again(pi, caplog):
    pi.monitor.switch(False)
    pi.refuses = True
    pi.monitor.switch(True)
    pi.monitor.check()
    assert (pi.monitor.has_signal, len(caplog.records)) == (False, 1)
    pi.refuses = False
    pi.monitor.check()
    assert pi.signal


@pytest.mark.parametrize(
    ("modes", "words", "size"),
    [
        ("3840x2160\n1920x1080\n640x480\n", "quiet", (3840, 2160)),
        ("1920x1080i\n", "quiet", (1920, 1080)),
        ("", "quiet", None),
        ("1920x1080\n", "quiet video=HDMI-A-1:1280x720", None),
    ],
)
def test_a_screens_own_size_is_its_first_mode_unless_a_maker_chose_one(tmp_path, modes, words, size):
    (tmp_path / "modes").write_text(modes)
    (tmp_path / "cmdline").write_text(words)
    assert own_size(Port(0, 1, tmp_path), tmp_path / "cmdline") == size
