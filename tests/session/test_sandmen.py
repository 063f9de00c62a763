"""What a child's own sandman remembers, from seat to seat and from day to day."""

import pytest

from moontable.rules.estimates import REMEMBERING
from moontable.session.sandmen import MOST_SANDMEN, Sandmen
from moontable.stage.outfits import Outfit

pytestmark = pytest.mark.usefixtures("stock_cuts")
OWL, FOX = Outfit(0, 1, 2), Outfit(3, 4, 5)


def with_sandmen(make_table, settings=""):
    table = make_table(settings, saving=True)
    for outfit, seat in ((OWL, 0), (FOX, 3)):
        table.kiosk.lobby.sandmen.make(outfit, seat, table.kiosk.lobby.little(seat))
    return table


def offered(table, game, *seats):
    lobby = table.kiosk.lobby
    lobby.children = list(seats)
    return lobby.options(game)


def test_he_remembers_skill_moons_and_lessons_through_a_power_cut_and_at_another_seat(make_table):
    table = with_sandmen(make_table)
    for _ in range(2):
        table.children.gather("memory", 2)
        table.use("play")
        assert table.scene.name == "lesson"
        table.use("skip")
        table.wait(15)
        table.play_out()
        table.wait(9)
        table.use("home")
    learnt = table.kiosk.lobby.who(0).skills[REMEMBERING].belief
    table.pull_plug()
    table.switch_on()
    sandmen = table.kiosk.lobby.sandmen
    sandmen.seat(owl := sandmen.wearing(OWL), 5)
    assert owl.skills[REMEMBERING].belief.variance == pytest.approx(learnt.variance, abs=1e-4)
    assert learnt.variance < REMEMBERING.prior.variance / 2
    assert all(sandmen.finders(moon) for moon in range(1, 8))
    for seat, scene in ((5, "memory"), (0, "lesson")):
        table.slap(seat)
        table.use(("tile", "memory"))
        table.use("play")
        assert table.scene.name == scene
        table.kiosk.navigation.home()
        table.kiosk.store.set_aside()
        table.kiosk.navigation.home()
        table.wait(1)


def test_a_dial_stays_with_its_child_and_several_are_offered_the_youngests(make_table):
    table = with_sandmen(make_table)
    for seat, step in ((0, 5), (3, 2)):
        offered(table, "memory", seat)
        table.kiosk.lobby.turn_dial("memory", step)
    table.restart()
    assert [offered(table, "memory", *seats).step for seats in ([0], [3], [0, 3], [1], [0, 1])] == [
        5,
        2,
        2,
        3,
        3,
    ]
    offered(table, "memory", 0, 3)
    table.kiosk.lobby.turn_dial("memory", 4)
    assert [offered(table, "memory", *seats).step for seats in ([0, 3], [0], [3])] == [4, 5, 2]
    table.edit("moons = 6")
    assert offered(table, "memory", 0).moons == 6, "a parent's later change wins"


def test_a_familys_little_seats_dials_and_bests_carry_over(make_table):
    table = make_table("[seat4]\nlittle = yes", saving=True)
    lobby = table.kiosk.lobby
    lobby.turn_dial("memory", 2)
    lobby.sit(3)
    lobby.note_best(lobby.lineup("comet"), 6)
    lobby.sandmen.seat(lobby.sandmen.make(OWL, 3, lobby.little(3)), 1)
    assert (offered(table, "memory", 1).step, lobby.little(1), lobby.best(lobby.lineup("comet"))) == (
        2,
        True,
        6,
    )
    lobby.note_best(alone := lobby.lineup("comet"), 2)
    assert (lobby.best(alone), lobby.tallies.best(alone)) == (2, 6)


def test_a_child_who_only_touches_is_not_taken_for_the_sandman_of_the_seat_that_is_lent(make_table):
    table = with_sandmen(make_table)
    assert table.start_at("memory").outfit(0) is None
    table.wait(400)
    assert table.scene.outfit(0) is None
    table.restart()
    table.use("resume")
    assert table.scene.outfit(0) is None
    table.slap(3)
    assert table.scene.outfit(3) == FOX


def test_a_big_child_at_a_little_ones_seat_stays_big(make_table):
    lobby = with_sandmen(make_table, "[seat2]\nlittle = yes").kiosk.lobby
    lobby.sandmen.seat(lobby.sandmen.wearing(OWL), 1)
    assert not lobby.little(1)


def test_a_dial_that_was_just_turned_holds_for_whoever_sits_down(make_table):
    table = make_table()
    table.use(("tile", "sunrise"))
    table.use("dial")
    for seat in (3, 4):
        table.slap(seat)
        assert table.kiosk.lobby.options("sunrise").step == 2


def test_a_win_moves_the_dial_of_who_played_and_not_of_who_is_seated_by_then(make_table):
    table = with_sandmen(make_table, "computer = sharp")
    scene = table.start_at("sunrise", 0)
    table.children.step(scene)
    table.slap(3)
    table.play_out()
    assert [offered(table, "sunrise", *seats).step for seats in ([0], [3], [0, 3])] == [2, 1, 1]


def test_a_harder_journey_is_not_made_gentle_for_a_third_child(make_table):
    table = make_table()
    table.kiosk.lobby.turn_dial("journey", 4)
    assert (offered(table, "journey", 0, 1, 2).die, offered(table, "journey", 0, 1, 2).outlines) == (6, False)


def test_the_computer_follows_a_child_alone_and_the_comets_dial_does_until_it_is_turned(make_table):
    table = with_sandmen(make_table)
    won = table.children.play("journey", 1).winners == (0,)
    assert table.kiosk.lobby.who(0).noted("journey", "computer") == (0.25 if won else -0.25)
    steps = []
    for turned in (False, True):
        table.use("home")
        if turned:
            table.kiosk.lobby.turn_dial("comet", 3)
        scene = table.start_at("comet")
        while table.scene is scene:
            table.use(("half", scene.session.game.answer)) if scene.session.search else table.wait(1)
        table.wait(9)
        steps.append(table.kiosk.lobby.options("comet").step)
    assert steps == [4, 3]


@pytest.mark.parametrize(
    ("settings", "seats", "gentle"),
    [
        ("", [0, 1, 2, 3], True),
        ("[seat1]\nlittle = yes", [0], True),
        ("", [0, 1], False),
        ("die = 6\noutlines = no", [0, 1, 2, 3], False),
        ("fair_play = no", [0, 1, 2, 3], False),
    ],
)
def test_small_children_are_offered_the_gentle_journey(make_table, settings, seats, gentle):
    options = offered(make_table(settings), "journey", *seats)
    assert (options.step, options.die, options.outlines) == ((2, 3, True) if gentle else (3, 6, False))


def test_the_rulebooks_journey_is_one_turn_of_the_dial_away_and_is_remembered(make_table):
    table = make_table(saving=True)
    table.children.gather("journey", 4)
    table.use("dial")
    table.restart()
    options = offered(table, "journey", 0, 1, 2, 3)
    assert (options.step, options.die, options.outlines) == (3, 6, False)


@pytest.mark.parametrize(("game", "children"), [("sunrise", 6), ("memory", 4)])
def test_there_is_a_moon_for_everybody_so_everybody_gets_a_turn(make_table, game, children):
    assert make_table("moons = 3").start(game, children).session.game.moons == children


def test_a_class_fits_and_no_two_are_alike():
    sandmen = Sandmen()
    for number in range(MOST_SANDMEN):
        outfit = Outfit(number % 8, number // 8, 0)
        assert sandmen.can_make(outfit)
        sandmen.make(outfit, number % 6, little=False)
        assert not sandmen.can_make(outfit)
    assert not sandmen.can_make(FOX)
    assert sum(sandmen.seat_of(sandman) is not None for sandman in sandmen.made) == 6


def test_what_a_later_release_stored_is_kept_and_nonsense_stops_nothing():
    saved, later = (
        [],
        {"outfit": [1, 2, 3, 9], "seat": 2, "cape": True, "skills": 5, "games": [], "moons": "x"},
    )
    sandmen = Sandmen([7, later, {"outfit": "x"}], saved.append)
    child = sandmen.at(2)
    child.note_moon(3)
    child.end_game("memory", day=1)
    sandmen.save()
    assert (child.outfit, child.finished("memory"), sandmen.finders(3)) == ((1, 2, 3), 1, [child])
    assert (saved[-1][0]["cape"], saved[-1][0]["outfit"], saved[-1][1:]) == (
        True,
        [1, 2, 3, 9],
        [7, {"outfit": "x"}],
    )
