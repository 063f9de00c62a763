"""Sleep, faults, and settings that change while the table runs."""

import pytest

from moontable.app import loop
from moontable.app.faults import ERROR_NOTICE_SECONDS, GAME_SET_ASIDE, NOTHING_LOST
from moontable.app.frame_pacer import FRAME_SECONDS
from moontable.games.memory.scene import MemoryScene
from moontable.rules.cutting import Cutting
from moontable.scenes.join import JoinScene
from moontable.stage.frame import Frame
from moontable.stage.geometry import CENTRE


def test_the_table_sleeps_dark_and_what_wakes_it_does_nothing_else(make_table):
    table = make_table("sleep_minutes = 1")
    session = table.start_with_all_there("memory", 2).session
    half = table.layout.targets["half", 0].box.centre
    table.wait(62)
    assert (table.screen.showing, table.pins.lamps(), table.speaker.suspended) == (Frame(), set(), True)
    table.touch(half)
    table.touch(half)
    assert (session.game.turned, table.pins.lamps(), table.speaker.suspended) == (None, {0}, False)
    table.wait(0.5)
    table.touch(half)
    assert session.game.turned == 0


@pytest.mark.parametrize(("switch_off", "powered"), [("yes", False), ("no", True)])
def test_taps_on_a_screen_that_is_still_waking_choose_nothing(make_table, switch_off, powered):
    table, power = make_table(f"sleep_minutes = 0.1\nswitch_off = {switch_off}"), []
    table.screen.set_power = lambda on: power.append(on) or 1.5
    session = table.start_with_all_there("memory", 2).session
    half = table.layout.targets["half", 0].box.centre
    table.wait(8)
    assert power[-1] == powered
    for turned in (None, None, 0):
        table.touch(half)
        assert (power[-1], session.game.turned) == (True, turned)
        table.wait(1)


def test_a_still_screen_is_not_drawn_again(make_table):
    table = make_table()
    table.wait(30)
    table.wait(1)
    table.clock.advance(0.02)
    assert not table.kiosk.step()


def test_an_idle_table_writes_nothing(make_table):
    table = make_table("play_minutes = 30\nbedtime = 23:00", saving=True)

    def card():
        table.kiosk.store.flush()
        return {path.name: (path.stat().st_mtime_ns, path.read_bytes()) for path in table.state.iterdir()}

    before = card()
    table.wait(900)
    assert card() == before


def test_an_edit_applies_within_two_seconds_but_rules_wait_for_the_next_game(make_table):
    table = make_table()
    session = table.start("journey", 2).session
    table.edit("volume = 0\ndie = 3\nrotate = 180\n[seat1]\nlamp_pin = 20\nbutton_pin = 21")
    assert (table.speaker.configuration["volume"], table.screen.viewport.angle, table.pins.lamps()) == (
        0,
        180,
        {0},
    )
    table.play_out()
    assert session.game.die == 6
    table.wait(8)
    table.use("again")
    assert table.scene.session.game.die == 3


def test_play_again_takes_the_settings_as_they_are_now_even_after_a_power_cut(make_table):
    table = make_table(saving=True)
    table.start("journey", 1)
    table.edit("computer = sharp\ndie = 3\n[seat1]\nlittle = yes")
    table.restart()
    table.use("resume")
    table.play_out()
    table.wait(8)
    table.use("again")
    assert [(p.bot, p.little) for p in table.scene.session.lineup.players] == [("sharp", False), (None, True)]
    assert table.scene.session.game.die == 3


def test_play_again_takes_an_edit_that_was_made_while_the_children_gathered(make_table):
    table = make_table()
    table.children.gather("journey", 2)
    table.edit("die = 3")
    table.children.begin()
    table.play_out()
    table.wait(8)
    table.use("again")
    assert table.scene.session.game.die == 3


def test_sparkles_and_a_lesson_leave_the_shuffle_alone(make_table):
    halves = []
    for fuss in (0, 3):
        table = make_table(seed=4)
        for _ in range(fuss):
            table.pick_story()
            table.touch(CENTRE)
            table.use("home")
            table.children.gather("memory", 1)
            table.use("home")
        table.children.gather("memory", 1)
        table.use("play")
        table.wait(1 + fuss)
        table.use("skip")
        halves.append(table.scene.session.game.halves)
    assert halves[0] == halves[1]


def test_a_mistake_in_the_file_shows_a_sign_until_it_is_mended(make_table):
    table = make_table("[sound]\nvolum = 3")
    table.use("sign")
    assert "Line 2" in table.words()
    table.edit("volume = 3")
    assert "sign" not in table.layout.poses


def test_a_stuck_button_is_reported_once_and_blocks_nobody(make_table, caplog):
    table = make_table()
    table.pins.set(4, closed=True)
    table.wait(40)
    assert caplog.messages == ["Button 5 seems to be stuck. Check it, and GPIO 9."]
    assert "sign" in table.layout.poses
    assert table.children.play("journey", 2).winners


def test_a_game_that_raises_is_set_aside_and_the_table_goes_on(make_table, monkeypatch):
    table = make_table(saving=True, errors=1)
    table.start("memory", 2)
    monkeypatch.setattr(MemoryScene, "on_event", lambda *_: 1 / 0)
    table.use(("half", 0))
    assert (table.scene.name, table.kiosk.store.unfinished) == ("home", None)
    assert table.kiosk.faults.notices == [GAME_SET_ASIDE]


def test_a_game_that_raises_on_resuming_is_not_offered_again(make_table, monkeypatch):
    table = make_table(saving=True)
    table.start("memory", 2)
    table.restart()
    monkeypatch.setattr(MemoryScene, "set_up", lambda *_: 1 / 0)
    table.use("resume")
    assert (table.kiosk.faults.errors, table.kiosk.faults.notices) == (1, [GAME_SET_ASIDE])
    table.restart()
    assert "resume" not in table.layout.targets


def test_a_game_that_raises_in_a_spare_moment_is_set_aside(make_table, monkeypatch):
    table = make_table(saving=True, errors=1)
    table.start("memory", 2)
    monkeypatch.setattr(MemoryScene, "use_spare_moment", lambda _: 1 / 0)
    while table.kiosk.use_spare_moment():
        pass
    table.wait(0.1)
    assert (table.scene.name, table.kiosk.store.unfinished) == ("home", None)
    assert table.kiosk.faults.notices == [GAME_SET_ASIDE]


def test_moons_that_cannot_be_cut_ahead_are_one_error(make_table):
    table = make_table(errors=1)
    table.kiosk.lobby.cutter.order(Cutting(moons=7, likeness=99))
    for _ in range(3):
        while table.kiosk.use_spare_moment():
            pass
    table.wait(0.1)
    assert (table.kiosk.faults.errors, table.kiosk.faults.notices) == (1, [NOTHING_LOST])


def test_an_error_with_no_game_on_costs_no_game_and_its_notice_clears(make_table, monkeypatch):
    table = make_table("sleep_minutes = off", errors=1)
    table.start("memory", 2)
    table.use(("leave", 0))
    monkeypatch.setattr(JoinScene, "arrange", lambda *_: 1 / 0)
    table.use(("tile", "rally"))
    table.use("sign")
    assert (table.words(), "resume" in table.layout.targets) == (str(NOTHING_LOST), True)
    table.wait(ERROR_NOTICE_SECONDS)
    assert (table.kiosk.faults.notices, "sign" in table.layout.poses) == ([], False)


def test_closing_leaves_the_lamps_and_die_dark(make_table):
    table = make_table()
    table.start("journey", 2)
    table.slap(0)
    table.wait(2)
    assert table.pins.lamps()
    assert table.pins.die()
    table.kiosk.close()
    assert (table.pins.lamps(), table.pins.die()) == (set(), 0)
    table.switch_on()


def test_a_frame_gives_way_to_a_slap_but_a_noisy_wire_cannot_freeze_the_screen(make_table):
    table, drawn = make_table(), []
    for _ in range(50):
        table.clock.advance(0.004)
        for closed in (True, False):
            table.pins.set(0, closed)
        drawn.append(table.kiosk.step())
    assert not drawn[0]
    assert sum(drawn) >= 3


def test_the_loop_is_ready_after_its_first_frame_and_feeds_the_watchdog(make_table, monkeypatch):
    table, calls = make_table(), []
    host, table.screen.showing = table.kiosk.devices.host, None
    host.ready = lambda: calls.append(("ready", table.screen.showing is not None))
    host.alive = lambda: calls.append("alive")
    table.speaker.start = lambda: calls.append("sound")
    monkeypatch.setattr(loop.Waker, "wait", lambda _, files, seconds: table.clock.advance(seconds))
    loop.run(table.kiosk, lambda: len(calls) > 4)
    assert calls == [("ready", True), "sound", "alive", "alive", "alive"]


def test_the_loop_is_due_for_every_frame_that_differs_and_for_few_others(make_table):
    table, wasted = make_table(), 0
    table.slap(0)
    kiosk, ends = table.kiosk, table.clock.now() + 26
    while (now := table.clock.now()) < ends:
        due = min(kiosk.next_deadline(), kiosk.pacer.next_deadline)
        if due > now + 2 * FRAME_SECONDS:
            table.clock.advance(due - now - FRAME_SECONDS)
            kiosk.clock.tick()
            assert kiosk.manager.frame(kiosk.outputs.dimmed) == table.screen.showing
        table.clock.advance(max(due - table.clock.now(), 0) + 1e-6)
        wasted += not kiosk.step() and now > ends - 12
    assert wasted < 3 * 12


def test_a_frame_that_waited_for_the_refresh_makes_the_next_one_start_later(make_table):
    table, gaps = make_table(), []
    for waited in (0, 0.01):
        table.screen.waited = waited
        table.clock.advance(0.05)
        assert table.kiosk.step()
        gaps.append(table.kiosk.pacer.next_deadline - table.clock.now())
    assert gaps[0] < FRAME_SECONDS
    assert gaps[1] - gaps[0] == pytest.approx(0.01)


def test_a_slap_in_a_slow_frame_gets_its_lamp_before_the_next_frame(make_table):
    table, shown = make_table(), []

    def slow_frame(frame, give_way):
        shown.append(table.pins.lamps())
        table.clock.advance(0.1)
        table.pins.set(0, closed=True)
        return not give_way()

    table.screen.show = slow_frame
    while len(shown) < 2:
        table.kiosk.step()
        table.clock.advance(0.001)
    assert shown == [set(), {0}]


def test_slaps_that_cut_every_frame_short_cannot_freeze_the_picture(make_table):
    table, finished = make_table(), []

    def slapped_frame(frame, give_way):
        table.pins.set(len(finished) % 6, closed=True)
        finished.append(not give_way())
        return finished[-1]

    table.screen.show = slapped_frame
    while len(finished) < 5:
        table.kiosk.step()
        table.clock.advance(0.001)
    assert finished == [False, False, False, True, False]
