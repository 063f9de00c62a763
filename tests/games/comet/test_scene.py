"""The comet at the table. Its buzzing in is the rally's, and is tested there."""

import pytest

from moontable.games.comet.session import RING_SECONDS
from moontable.games.registry import SCHEMA
from moontable.ui.beam import DWELL_SECONDS

pytestmark = pytest.mark.usefixtures("stock_cuts")


def racing(table, *seats):
    """The session, at the moment that the next nose is shown."""
    scene = table.start_at("comet", *seats) if seats else table.scene
    while scene.session.search is None:
        table.wait(0.05)
    return scene.session


def wrong(game):
    return ("half", next(place for place in game.free_places if place != game.answer))


def test_it_obeys_the_rallys_settings_and_has_none_of_its_own(make_table):
    assert "comet" not in SCHEMA.sections
    table = make_table("[rally]\nclaim_seconds = 9\nmist = no")
    session = racing(table, 0, 3)
    table.slap(3)
    table.wait(8)
    assert (session.search.queue.window.player, session.search.misty) == (1, False)


def test_the_nose_is_hidden_until_the_countdown_ends_and_early_tries_count_for_nothing(make_table):
    table = make_table()
    session = racing(table, 0, 3)
    table.slap(0)
    table.use(("half", session.game.answer))
    table.wait(3)
    counted = []
    while session.search is None:
        assert "nose" not in table.layout.poses
        counted.append(table.pins.die())
        table.slap(3)
    assert [count for count in dict.fromkeys(counted) if count] == [3, 2, 1]
    assert (session.game.scores, session.game.hands) == ((1, 0), ())


def test_siblings_must_buzz_in_and_a_wrong_half_leaves_with_its_child(make_table):
    table = make_table()
    session = racing(table, 0, 1, 2, 3, 4, 5)
    table.use(("half", session.game.answer))
    assert session.game.turns == 0
    half = wrong(session.game)
    table.slap(5)
    table.use(half)
    table.wait(2)
    table.slap(5)
    assert (half in table.layout.poses, half in table.layout.targets, session.search.queue.empty) == (
        False,
        False,
        True,
    )
    table.slap(2)
    table.use(("half", session.game.answer))
    assert session.game.scores == (0, 0, 1, 0, 0, 0)


@pytest.mark.parametrize("mist", ["yes", "no"])
def test_the_ring_runs_twenty_seconds_and_pauses_while_a_window_is_open(make_table, mist):
    table = make_table(f"mist = {mist}")
    session = racing(table, 0, 3)
    ends = session.search.ring_ends
    assert ends - table.clock.now() == pytest.approx(RING_SECONDS, abs=1.5)
    table.slap(0)
    table.wait(ends + 2.9 - table.clock.now())
    assert session.game.turns == 0
    table.wait(0.3)
    assert (session.game.turns, session.game.scores) == (1, (0, 0))


def test_a_slap_in_time_is_served_although_a_little_ones_head_start_outlasts_the_ring(make_table):
    table = make_table("fair_play = no\n[seat1]\nlittle = yes")
    session = racing(table, 0, 3)
    table.wait(session.search.ring_ends - 1 - table.clock.now())
    table.slap(3)
    assert session.search.queue.window is None
    table.wait(3)
    table.use(("half", session.game.answer))
    assert session.game.scores == (0, 1)


def test_a_bot_can_be_added_and_a_late_comer_takes_its_place_or_else_waits(make_table):
    table = make_table("computer = sharp")
    table.slap(0)
    for key in (("tile", "comet"), "options", ("add", 3), "play", "skip"):
        table.use(key)
    session = table.scene.session
    table.wait(50)
    assert session.game.scores[1] > 0
    table.slap(3)
    table.slap(4)
    assert ([player.seat for player in session.lineup.players], session.lineup.children) == ([0, 3], [0, 1])
    assert table.scene.waiting == [4]


def test_a_child_alone_just_touches_and_the_best_run_is_kept_for_each_step_of_the_dial(make_table):
    def run(moons):
        for turn in range(10):
            game = racing(table).game
            table.use(("half", game.answer) if turn < moons else wrong(game))
        assert table.kiosk.store.recall("bests")["comet.3"] == 3, "it is stored with the last move"
        table.wait(9)
        said = table.speaker.said[-1]
        table.use("home")
        return said

    table = make_table(saving=True)
    assert (table.start_at("comet", 0).best, run(3)) == (0, "best-run")
    table.restart()
    assert (table.start_at("comet", 0).best, run(0)) == (3, "too-quick")
    for key in (("tile", "comet"), "dial", "play"):
        table.use(key)
    assert (table.scene.best, table.scene.session.game.step) == (0, 4)


def test_the_hand_never_leads_a_child_alone_to_a_half(make_table):
    table = make_table()
    racing(table, 0)
    while table.layout.hand is None:
        table.wait(0.5)
    table.touch(table.layout.hand[1])
    assert table.scene.session.game.turns == 0


@pytest.mark.parametrize("by_slap", [True, False])
def test_it_waits_for_children_who_have_gone_away(make_table, by_slap):
    table = make_table()
    session = racing(table, 0, 3)
    table.wait(200)
    assert (session.game.turns, session.search, table.speaker.said[-1]) == (2, None, "resume")
    table.slap(3) if by_slap else table.use("play on")
    table.wait(4)
    assert (session.game.turns, session.awaited) == (2, [0, 1])


def test_the_comet_waits_one_lap_for_a_child_alone_with_only_a_button(make_table):
    table = make_table()
    session = racing(table, 0)
    ends = session.search.ring_ends
    table.wait(ends - 1 - table.clock.now())
    table.slap(0)
    table.wait(ends + 8 * DWELL_SECONDS - 0.3 - table.clock.now())
    assert session.game.turns == 0
    table.wait(0.6)
    assert session.game.turns == 1
