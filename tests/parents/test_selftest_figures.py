"""The self-test times the start, the frames and the lamps, and Save takes the figures to a stick."""

import io
import os
import re
import threading
from contextlib import nullcontext

import pytest

from moontable.app import launch, loop
from moontable.cli import main
from moontable.inputs.events import Control
from moontable.parents.selftest.timing import TIMED_SECONDS, WARM_UP_SECONDS
from moontable.service.selftest.figures import Timings
from moontable.service.selftest.start import StartTimer
from tests.bench.common import SIZE, percentile
from tests.bench.frames import MOST_SCREENS, NoTexture, Unpainted
from tests.parents.builder import slap
from tests.parents.grown_up import enter_corner, press

WHOLE_SECONDS = WARM_UP_SECONDS + TIMED_SECONDS


@pytest.fixture
def stick(tmp_path):
    return tmp_path / "stick"


def answer(table, lamps="yes"):
    while table.scene.name == "selftest":
        table.use(lamps if "yes" in table.layout.targets else "no")
    assert table.scene.name == "timing"


def reach_timing(table, lamps="yes"):
    enter_corner(table)
    press(table, "help", "selftest")
    answer(table, lamps)


def finish(table):
    table.wait(WHOLE_SECONDS)
    return "\n".join(table.kiosk.selftest.figures.sections()["The last self-test"])


def saved_report(table, stick):
    stick.mkdir()
    press(table, "stick", "save")
    while table.scene.name == "stick-working":
        table.scene.job.wait(10)
        table.wait(0.2)
    return (stick / "moontable-saves/1/report.txt").read_text()


def run_loop(table, monkeypatch, work=0.004, waited=0.001):
    """The real loop to the timing's end, on a screen that takes this long over each frame."""
    show = table.screen.show

    def slow_show(*arguments):
        if drawn := show(*arguments):
            table.clock.advance(work + waited)
        return drawn

    table.screen.show, table.screen.waited = slow_show, waited
    monkeypatch.setattr(loop.Waker, "wait", lambda _, files, seconds: table.clock.advance(max(seconds, 1e-6)))
    loop.run(table.kiosk, lambda: table.scene.name != "timing")


@pytest.mark.parametrize("settings", ["", "calm = yes"])
def test_the_frames_of_a_slow_screen_reach_the_stick(make_table, monkeypatch, stick, settings):
    table = make_table(settings, stick=stick)
    reach_timing(table)
    run_loop(table, monkeypatch, work=0.030, waited=0.010)
    assert "report.txt" in press(table, "back")
    report = saved_report(table, stick)
    assert "Screen: 800x480, drawn by SDL's software renderer, with no real screen" in report
    assert re.search(r"picture: (49\d|500) in (19\.9|20\.0) s, or 25\.0 a second", report)
    assert "Frame to frame: median 40.0 ms, p99 40.0 ms, worst 40.0 ms" in report
    assert "until the screen takes it: median 30.0 ms, p99 30.0 ms, worst 30.0 ms" in report
    assert "Program's start to first frame: " in report


def test_the_picture_has_as_many_pixels_as_the_busiest_scenes(make_table):
    table = make_table(size=SIZE)
    reach_timing(table)
    table.wait(WARM_UP_SECONDS)
    painter, real = table.screen.painter, table.screen.painter.textures
    painter.textures = Unpainted(real)
    painter.paint(table.screen.showing, bool)
    painter.textures = real
    assert 2.3 < NoTexture.take_screens() < MOST_SCREENS


def test_a_press_is_timed_from_its_edge_until_its_lamp_is_written(make_table):
    table = make_table()
    reach_timing(table)
    table.slap(5)  # too soon to count
    table.wait(WARM_UP_SECONDS)
    for seat in (0, 1, 0):
        table.slap(seat)
    assert table.pins.lamps() == {1, 5}
    panel = table.kiosk.outputs.panel
    light = panel.light
    panel.light = lambda *lights: (table.clock.advance(0.020), light(*lights))
    table.pins.set(2, closed=True)
    table.clock.advance(0.050)  # the loop is held up
    table.wait(0.1)
    figures = finish(table)
    median, worst = map(float, re.search(r"lamp: median (\S+) ms, worst (\S+) ms", figures).groups())
    assert (median, 70 <= worst < 100) == (4.0, True)
    assert "Presses: 4, on pins, with edges timed by the table's clock" in figures


def test_presses_on_usb_are_said_to_leave_out_the_encoder(make_table):
    table = make_table()
    reach_timing(table)
    table.wait(WARM_UP_SECONDS)
    slap(table, Control("button", "1", "1"))
    assert "Presses: 1, on USB, without the encoder's own delay" in finish(table)


@pytest.mark.parametrize(
    ("settings", "lamps", "seats", "why"),
    [
        ("gpio = off", "yes", [1], "the table has no working lamps"),
        ("", "no", [1], "the table has no working lamps"),
        ("", "yes", [], "no button with a lamp was pressed"),
        ("[seat1]\nlamp_pin = none", "yes", [1], "no button with a lamp was pressed"),
    ],
)
def test_with_no_lamps_or_no_presses_it_gives_no_figure(make_table, settings, lamps, seats, why):
    table = make_table(settings)
    reach_timing(table, lamps)
    assert ("slapping" in table.words()) == ("pressed" in why)
    table.wait(WARM_UP_SECONDS)
    slap(table, *(Control("button", str(seat), "1") for seat in seats))
    assert finish(table).endswith(f"Press to lamp: not measured, since {why}")


def test_a_lamp_whose_pin_has_failed_is_not_timed_whatever_the_answer(make_table):
    table = make_table()
    enter_corner(table)
    press(table, "help", "selftest")
    while "yes" not in table.layout.targets:
        table.use("no")
    for light in table.kiosk.outputs.panel._lights.values():
        light.close()
    answer(table)
    assert "no working lamps" in finish(table)


def test_the_figures_outlast_a_restart_and_a_timing_that_is_stopped(make_table, stick):
    table = make_table(saving=True, stick=stick)
    reach_timing(table)
    figures = finish(table)
    table.restart()
    reach_timing(table, lamps="no")
    assert "report.txt" not in press(table, "stop", "back")
    assert figures.startswith("Measured by moontable ")
    assert f"{figures}\n\n" in saved_report(table, stick)


def test_on_a_full_card_they_still_reach_the_stick(make_table, stick, disk):
    table = make_table(saving=True, stick=stick)
    reach_timing(table)
    disk.state = "full"
    table.wait(WHOLE_SECONDS)
    disk.state = None
    table.use("back")
    assert "Press to lamp" in saved_report(table, stick)


def test_no_figure_is_hidden_as_a_pin_and_they_are_ranked_as_the_benchmarks_are(make_table, stick):
    table, seconds = make_table(stick=stick), [number / 100 for number in range(1200, 0, -1)]
    table.kiosk.selftest.figures.keep(Timings(seconds, seconds, seconds, {"pins"}).lines("720x1280", True))
    enter_corner(table)
    report = saved_report(table, stick)
    assert "#" not in report[report.index("The start") : report.index("Log, by")]
    median, p99 = (percentile(seconds, share) * 1000 for share in (0.5, 0.99))
    assert f"lamp: median {median:,.1f} ms, p99 {p99:,.1f} ms, worst 12,000.0 ms\nPresses: 1,200" in report


def test_the_command_prints_them_before_its_verdict_and_keeps_them(make_table, monkeypatch, capsys, stick):
    table = make_table(saving=True, stick=stick)

    def run(kiosk, stopped):
        table.kiosk = kiosk
        while not stopped():
            table.clock.advance(5)
            kiosk.step()

    table.kiosk.close()
    monkeypatch.setattr(launch.paths, "config_file", lambda: table.config)
    monkeypatch.setattr(launch.paths, "family_state_dir", lambda: table.state)
    monkeypatch.setattr(launch, "service_paused", nullcontext)
    monkeypatch.setattr(launch, "stop_on_signals", threading.Event)
    monkeypatch.setattr(launch, "_any_screen", lambda size: io.BytesIO())
    monkeypatch.setattr(launch, "real_devices", lambda *_: table.kiosk.devices)
    monkeypatch.setattr(loop, "run", run)
    monkeypatch.setattr(launch.gc, "freeze", bool)
    assert main(["selftest"]) == 1
    measured, verdict = capsys.readouterr().out.split("\n\n")[-2:]
    assert (measured.startswith("Measured:\n  Screen: "), verdict.startswith("To look at:")) == (True, True)
    table.switch_on()
    enter_corner(table)
    assert measured.removeprefix("Measured:").replace("\n  ", "\n") in saved_report(table, stick)


def start(folder, began, frame, runtime="run"):
    """The first two lines about a start, whose times are in seconds from the kernel's."""
    for name in ("run", "self"):
        (folder / name).mkdir(exist_ok=True)
    ticks = round(began * os.sysconf("SC_CLK_TCK"))
    (folder / "self/stat").write_text(f"7 (moon) table) S {'1 ' * 18}{ticks} 5 5\n")
    timer = StartTimer(runtime and folder / runtime, folder)
    for seconds in (frame, frame + 60):
        (folder / "uptime").write_text(f"{seconds} 3.50\n")
        timer.note_frame()
    return [line.partition(": ")[2] for line in timer.lines[:2]]


@pytest.mark.parametrize("again", [20, 90_000])
def test_a_restart_leaves_the_boots_figure_alone(tmp_path, again):
    boot = "11.75 s, of which 9.50 s before the program began"
    assert start(tmp_path, 9.5, 11.75) == [boot, "2.25 s"]
    assert start(tmp_path, again, again + 1.5) == [boot, "1.50 s, in a restart"]


@pytest.mark.parametrize(
    ("began", "runtime", "why"),
    [(7200, "run", "120 min after"), (9, None, "not the table's service"), (9, "gone", "from a restart")],
)
def test_a_start_that_may_be_no_boot_is_not_given_as_one(tmp_path, began, runtime, why):
    kernel, program = start(tmp_path, began, began + 2, runtime)
    assert (kernel.startswith("not measured"), why in kernel, program) == (True, True, "2.00 s")


def test_a_system_without_those_files_gives_no_figure(tmp_path):
    (timer := StartTimer(tmp_path, tmp_path)).note_frame()
    assert timer.lines == ["Not measured: this system doesn't say when a program began."]
