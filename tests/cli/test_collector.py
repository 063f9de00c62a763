import gc
import threading

from moontable.app import launch
from moontable.cli import main


def test_garbage_is_collected_again_before_the_table_waits_for_its_screen(monkeypatch, tmp_path):
    collecting = []

    def wait_for_screen(host, stop):
        collecting.append(gc.isenabled())
        stop.set()

    monkeypatch.setattr(launch, "wait_for_screen", wait_for_screen)
    monkeypatch.setattr(launch, "stop_on_signals", threading.Event)
    monkeypatch.setattr(launch.RECENT_LOG, "listen", lambda: None)
    monkeypatch.setattr(gc, "freeze", lambda: None)
    assert (main(["run", "--state-dir", str(tmp_path)]), collecting) == (0, [True])
