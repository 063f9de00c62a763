"""Drags, taps and slaps, and several hands at once."""

from itertools import combinations
from random import Random

import pytest

from moontable.games.yard.session import YardSession
from moontable.games.yard.spec import YARD
from moontable.games.yard.traffic import Traffic
from moontable.session.lineup import Lineup, Player
from moontable.ui.drags import LOST_SECONDS
from tests.games.yard.puzzle import (
    BAR,
    CORNER,
    LEFT,
    LORRY,
    POST,
    RIGHT,
    SOLUTION,
    START,
    begin,
    drag,
    drawn_at,
    move_on,
    spot,
    tap,
)
from tests.soak.monkey import Monkey


def at(table, machine, place):
    return drawn_at(table, machine) == pytest.approx(spot(table, machine, place), abs=1)


@pytest.mark.parametrize("seat", [0, 2, 3, 5])
def test_a_machine_follows_the_finger_along_its_lane_and_settles(make_table, seat):
    table = make_table()
    session = begin(table, seat).session
    table.drag(drawn_at(table, BAR), spot(table, BAR, 0.7).moved(0, 200), let_go=False)
    assert (at(table, BAR, 0.7), session.game.turns) == (True, 0)
    move_on(table, BAR, 0.7, phase="up")
    assert (at(table, BAR, 1), session.game.places[BAR], session.game.turns) == (True, 1, 1)


def test_it_stops_at_another_and_bumps_once_for_each_push(make_table):
    table = make_table()
    begin(table)
    drag(table, LEFT, 4, let_go=False)
    assert (at(table, LEFT, 2), table.speaker.sounds.count("yard-bump")) == (True, 1)
    for place in (1, 2.5, 3):
        move_on(table, LEFT, place)
    assert table.speaker.sounds.count("yard-bump") == 2
    move_on(table, LEFT, 1)
    table.screen.finger("move", spot(table, LEFT, 3))
    table.wait(0.05)
    assert table.art(("rider", RIGHT, 0)) == "yard/face-oops"


@pytest.mark.parametrize(("pushed_to", "ends_at"), [(1.7, 1), (2.3, 3)])
def test_a_short_push_goes_one_square_that_way(make_table, pushed_to, ends_at):
    table = make_table()
    session = begin(table).session
    drag(table, BAR, pushed_to)
    assert session.game.places[BAR] == ends_at


def test_there_and_back_is_no_move(make_table):
    table = make_table()
    session = begin(table).session
    drag(table, BAR, 4, let_go=False)
    move_on(table, BAR, 2.2, phase="up")
    assert (session.game.places, session.game.turns) == (START, 0)


def test_one_that_is_boxed_in_sleeps_and_revs(make_table):
    table = make_table()
    session = begin(table).session
    assert [table.art(("rider", each, 0)) for each in (POST, BAR)] == ["yard/face-asleep", "yard/face-awake"]
    tap(table, ("machine", POST))
    assert (table.speaker.sounds[-2:], session.game.turns) == (["yard-rev", "yard-bump"], 0)


def test_taps_reach_every_place_in_one_move(make_table):
    table = make_table()
    session = begin(table).session
    tap(table, ("machine", BAR))
    assert session.game.places[BAR] == 4
    for place in (1, 3, 0):
        tap(table, ("mark", BAR, place))
        assert (session.game.places[BAR], session.game.turns) == (place, 1)
    tap(table, ("mark", BAR, 2))
    assert (session.game.places, session.game.turns) == (START, 0)


def test_a_double_tap_does_not_send_it_back(make_table):
    table = make_table()
    session = begin(table).session
    for _ in range(2):
        table.touch(spot(table, BAR, 2.3))
    assert session.game.places[BAR] == 4


def test_a_machine_can_be_driven_into_the_space_that_a_held_one_has_left(make_table):
    table = make_table()
    session = begin(table).session
    drag(table, BAR, 4, finger=1, let_go=False)
    drag(table, POST, 1.5, finger=2, let_go=False)
    move_on(table, BAR, 0, finger=1)
    assert (at(table, BAR, 3), at(table, POST, 1.5)) == (True, True)
    move_on(table, POST, 3, finger=2, phase="up")
    move_on(table, BAR, 0, finger=1, phase="up")
    assert (session.game.places[POST], session.game.places[BAR]) == (3, 3)


def test_three_hands_can_win_the_helmet_without_letting_go(make_table):
    table = make_table()
    session = begin(table).session
    for finger, (machine, place) in enumerate(SOLUTION):
        drag(table, machine, place, finger, let_go=False)
    assert session.game.golden


def test_a_finger_that_has_gone_past_its_machine_does_not_keep_a_sibling_off_the_next(make_table):
    table = make_table()
    session = begin(table).session
    drag(table, LEFT, 3.6, finger=1, let_go=False)
    table.touch(spot(table, RIGHT, 3.7))
    assert (table.speaker.sounds.count("yard-rev"), session.game.places[RIGHT]) == (1, 4)


@pytest.mark.parametrize(("button", "place"), [("undo", 2), ("restart", 2), ("hint", 1)])
def test_a_button_takes_a_machine_out_of_the_hand_that_has_it(make_table, button, place):
    table = make_table()
    session = begin(table).session
    drag(table, CORNER, 1)
    drag(table, BAR, 1.2, finger=1, let_go=False)
    tap(table, button)
    move_on(table, BAR, 4, finger=1, phase="up")
    assert (session.game.places[BAR], at(table, BAR, place)) == (place, True)
    assert session.game.places[CORNER] == (button != "restart")


def test_a_machine_whose_finger_is_lost_is_parked_or_taken_over(make_table):
    table = make_table()
    session = begin(table).session
    drag(table, BAR, 0.8, finger=1, let_go=False)
    table.wait(LOST_SECONDS + 1)
    assert session.game.places[BAR] == 1
    drag(table, BAR, 2.6, finger=2, let_go=False)
    table.wait(1.5)
    drag(table, BAR, 4, finger=3)
    assert (session.game.places[BAR], session.game.turns) == (4, 1)


def overlap(traffic, machines):
    def box(index):
        across, length, lane = machines[index]
        spans = (traffic.place(index), traffic.place(index) + length), (lane, lane + 1)
        return spans if across else spans[::-1]

    pairs = combinations(map(box, range(len(machines))), 2)
    return any(all(a[0] < b[1] and b[0] < a[1] for a, b in zip(*pair, strict=True)) for pair in pairs)


@pytest.mark.parametrize("step", [2, 3, 4, 5])
def test_any_hands_in_any_order_keep_the_machines_apart_and_the_moves_legal(step):
    rng, saved = Random(step), []
    lineup = Lineup("yard", (Player(0),), YARD.options(step=step))
    session = YardSession(lineup, rng, 0, record=saved.extend)
    traffic, machines = Traffic(session), session.game.machines
    for _ in range(1500):
        machine = rng.randrange(1, len(machines))
        if rng.random() < 0.1:
            traffic.park(machine, 0)
        else:
            traffic.steer(machine, rng.choice((rng.uniform(-1, 5), rng.randrange(9) / 2)), 0)
        assert not overlap(traffic, machines)
    assert len(saved) > 10
    assert YardSession(lineup, rng, 0, saved).game == session.game


def test_the_beam_visits_only_what_would_do_something(make_table):
    table = make_table()
    session = begin(table).session
    assert list(table.layout.offer.keys) == [*(("machine", m) for m in (BAR, LEFT, CORNER, RIGHT)), "hint"]
    for key, place in ((("machine", BAR), 4), (("mark", BAR, 1), 1), ("undo", 2), (("machine", BAR), 4)):
        table.beam_to(0, key)
        table.wait(0.3)
        assert session.game.places[BAR] == place
    table.beam_to(0, "restart")
    assert session.game.places == START


def test_after_a_hint_the_beam_goes_there_and_then_to_the_freed_lorry(make_table):
    table = make_table()
    session = begin(table).session
    for machine in (BAR, POST):
        table.beam_to(0, "hint")
        assert table.lit == ("machine", machine)
        table.beam_to(0, table.lit)
    assert table.lit == ("machine", LORRY)
    table.beam_to(0, table.lit)
    assert (session.game.over, session.game.turns) == (True, 3)


def test_a_child_who_asks_for_the_beam_gets_it_after_the_next_move(make_table):
    table = make_table()
    session = begin(table, 0, 3).session
    table.slap(0)
    table.slap(3)
    table.beam_to(0, ("machine", LEFT))
    table.slap(0)
    table.beam_to(3, ("machine", CORNER))
    assert session.game.turns == 2


def test_the_monkey_does_it_no_harm(tmp_path):
    (tmp_path / "moontable.txt").write_text("games = yard")
    seen = Monkey(0, tmp_path).run(1200)
    assert (seen["yard"] > 300, seen["drags"] > 0) == (True, True)
