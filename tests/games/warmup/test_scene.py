"""Dragging, tapping and being helped."""

import math

import pytest

from moontable.stage.geometry import Point
from moontable.stage.spreads import spread

NOWHERE = Point(300, 930)
SPOTS = spread(7).spots


@pytest.fixture
def table(make_table):
    table = make_table()
    table.start("warmup", 1)
    return table


def game_of(table):
    return table.scene.session.game


def pairs(table):
    """The places of each moon's halves, those that lie farthest apart first."""
    game = game_of(table)
    found = [(place, game.partner_place(place)) for place in game.places if game.halves[place].nose]
    return sorted(found, key=lambda pair: -math.dist(*(SPOTS[place] for place in pair)))


def wrong_pair(table):
    """Neighbours, with the right partner well away."""
    near = (
        (nose, other)
        for nose, hollow in pairs(table)
        for other in game_of(table).places
        if 0 < math.dist(SPOTS[nose], SPOTS[other]) < 300 < math.dist(SPOTS[other], SPOTS[hollow])
    )
    return next(near)


def tally(table):
    return len(game_of(table).whole), game_of(table).turns


def drawn_at(table, place):
    art = table.scene.field.moons.face(game_of(table).halves[place])
    return next(sprite.at for sprite in reversed(table.screen.showing.sprites) if sprite.art == art)


def test_two_drags_make_two_moons(table):
    for nose, hollow in pairs(table)[:2]:
        table.drag(SPOTS[nose], SPOTS[hollow])
    assert tally(table) == (2, 2)


@pytest.mark.parametrize("calm", ["no", "yes"])
def test_a_half_follows_the_finger_in_the_very_next_frame(make_table, calm):
    table = make_table(f"calm = {calm}")
    table.start("warmup", 1)
    table.screen.finger("down", SPOTS[0].moved(30, 20))
    table.kiosk.step()
    for step in (1, 2, 3):
        table.screen.finger("move", SPOTS[0].moved(30 - 40 * step, 20))
        table.kiosk.step()
        assert drawn_at(table, 0) == pytest.approx(SPOTS[0].moved(-40 * step, 0))


def test_halves_snap_together_from_afar_before_the_finger_lifts(table):
    nose, hollow = pairs(table)[0]
    near = SPOTS[hollow].towards(SPOTS[nose], 160 / math.dist(SPOTS[nose], SPOTS[hollow]))
    table.drag(SPOTS[nose], near, let_go=False)
    assert tally(table) == (1, 1)
    table.screen.finger("move", NOWHERE)
    table.screen.finger("up", NOWHERE)
    table.wait(1)
    assert (tally(table), table.speaker.sounds[-3:-1]) == ((1, 1), ["lay", "fit"])


def test_several_children_drag_at_once_and_two_halves_can_meet_in_their_hands(table):
    (nose, hollow), (other, partner) = pairs(table)[:2]
    goals = {nose: NOWHERE, hollow: NOWHERE.moved(120, 0), other: SPOTS[partner]}
    for place in goals:
        table.screen.finger("down", SPOTS[place], place)
    for step in range(1, 11):
        table.wait(0.05)
        for place, goal in goals.items():
            table.screen.finger("move", SPOTS[place].towards(goal, step / 10), place)
    table.wait(0.05)
    assert tally(table) == (2, 2)


def test_a_finger_that_skips_keeps_its_half_even_over_a_wrong_one(table):
    place, wrong = wrong_pair(table)
    table.drag(SPOTS[place], SPOTS[wrong], let_go=False)
    table.screen.finger("up", SPOTS[wrong])
    table.wait(0.15)
    table.drag(SPOTS[wrong].moved(60, 0), SPOTS[game_of(table).partner_place(place)], finger=5)
    assert tally(table) == (1, 1)


def test_a_half_that_is_let_go_waits_to_be_picked_up_and_then_goes_home_at_no_cost(table):
    place = next(p for p in (9, 10) if math.dist(SPOTS[game_of(table).partner_place(p)], NOWHERE) > 500)
    table.drag(SPOTS[place], NOWHERE)
    table.wait(0.5)
    table.drag(NOWHERE, further := NOWHERE.moved(300, 0))
    assert drawn_at(table, place) == pytest.approx(further)
    table.wait(2)
    assert (drawn_at(table, place), tally(table)) == (SPOTS[place], (0, 0))


def test_a_finger_whose_lifting_is_lost_does_not_keep_its_half(table):
    table.drag(SPOTS[9], NOWHERE, let_go=False)
    table.wait(9)
    assert (drawn_at(table, 9), tally(table)) == (SPOTS[9], (0, 0))


@pytest.mark.parametrize(("slide", "seconds"), [(0, 0.05), (0, 3), (0, 8), (90, 0.3), (170, 2)])
def test_a_tap_that_slides_or_lingers_is_still_a_tap(table, slide, seconds):
    outer = {0, 1, 2, 3, 4, 9, 10, 11, 12, 13}
    for place in next(pair for pair in pairs(table) if set(pair) <= outer):
        end = SPOTS[place].moved(0, slide if place > 4 else -slide)
        table.screen.finger("down", SPOTS[place])
        table.screen.finger("move", end)
        table.wait(seconds)
        table.screen.finger("up", end)
        table.wait(0.4)
    assert tally(table) == (1, 1)


def test_a_drag_leaves_another_childs_chosen_half_chosen(table):
    (nose, hollow), (other, partner) = pairs(table)[:2]
    table.use(("half", nose))
    table.drag(SPOTS[other], SPOTS[partner])
    table.use(("half", hollow))
    assert tally(table) == (2, 2)


def test_a_wrong_pair_jams_and_then_the_right_half_is_shown(table):
    place, wrong = wrong_pair(table)
    partner, poses = game_of(table).partner_place(place), lambda: table.layout.poses
    table.drag(SPOTS[place], SPOTS[wrong])
    table.wait(0.6)
    assert (tally(table), ("bump", place) in poses()) == ((0, 1), True)
    assert math.dist(drawn_at(table, place), drawn_at(table, wrong)) < 110
    table.wait(1.5)
    assert (
        table.art(("shadow", place)) == table.scene.field.moons.face(game_of(table).halves[partner]) + "-back"
    )
    assert {key[1] for key in poses() if key[0] == "twinkle"} == {partner}
    table.wait(3)
    assert [key for key in poses() if key[0] in ("twinkle", "shadow")] == []


def test_after_three_misses_only_a_pair_that_fits_stays_bright(table):
    place, wrong = wrong_pair(table)
    for _ in range(3):
        table.drag(SPOTS[place], SPOTS[wrong])
        table.wait(2)
    bright = {p for p in range(14) if table.layout.poses["half", p].sprite.alpha == 1}
    assert bright == {place, game_of(table).partner_place(place)}


@pytest.mark.parametrize("chosen", [None, 7])
def test_the_hand_points_at_halves_that_fit(table, chosen):
    if chosen:
        table.use(("half", chosen))
    shown = {chosen} - {None}
    for _ in range(24):
        table.wait(0.5)
        shown |= {table.layout.hit(table.layout.hand[1]).key[1]} if table.layout.hand else set()
    first, second = shown
    assert game_of(table).partner_place(first) == second


def test_a_tap_that_slides_towards_a_wrong_neighbour_is_no_miss(table):
    place, wrong = next((a, b) for a, b in ((0, 5), (1, 6)) if game_of(table).partner_place(a) != b)
    table.drag(SPOTS[place], SPOTS[place].towards(SPOTS[wrong], 0.6))
    table.use(("half", game_of(table).partner_place(place)))
    assert tally(table) == (1, 1)


def test_a_finger_that_lands_on_another_half_just_as_one_lifts_is_another_childs(table):
    table.drag(SPOTS[0], lifted := SPOTS[0].moved(130, -110), let_go=False)
    table.screen.finger("up", lifted)
    table.wait(0.1)
    table.drag(SPOTS[1], goal := SPOTS[1].moved(60, -190), finger=2, let_go=False)
    assert drawn_at(table, 1) == pytest.approx(goal)


def tap(table, *places):
    for place in places:
        table.use(("half", place))
        table.wait(0.5)


@pytest.mark.parametrize("children", range(2, 7))
def test_children_who_tap_different_pairs_at_once_all_get_their_moons(make_table, children):
    table = make_table()
    assert table.start("warmup", children).session.game.players == children
    noses, hollows = zip(*pairs(table)[:children], strict=True)
    tap(table, *noses, *hollows)
    assert tally(table) == (children, children)


def test_so_do_two_who_never_sat_down(table):
    noses, hollows = zip(*pairs(table)[:2], strict=True)
    tap(table, *noses, *hollows)
    assert len(game_of(table).whole) == 2


def test_a_lone_childs_wrong_taps_jam_and_are_soon_forgotten(table):
    (nose, hollow), (_, wrong) = pairs(table)[:2]
    tap(table, nose, wrong)
    assert (tally(table), ("bump", nose) in table.layout.poses) == ((0, 1), True)
    table.wait(6)
    tap(table, hollow)
    assert tally(table) == (0, 1)


def test_a_wrong_tap_among_two_is_answered_and_costs_the_other_child_nothing(make_table):
    table = make_table()
    table.start("warmup", 2)
    (nose, hollow), (other, _), (_, wrong) = pairs(table)[:3]
    tap(table, nose, other, wrong)
    assert tally(table) == (0, 1)
    tap(table, hollow)
    assert tally(table) == (1, 2)


def test_two_who_tap_the_same_half_do_not_put_it_down(make_table):
    table = make_table()
    table.start("warmup", 2)
    nose, hollow = pairs(table)[0]
    tap(table, nose, nose, hollow)
    assert tally(table) == (1, 1)


def test_a_button_a_tap_and_a_drag_make_a_moon_each(make_table):
    table = make_table()
    table.start("warmup", 3)
    beamed, tapped, dragged = pairs(table)[:3]
    tap(table, tapped[0])
    table.beam_to(0, ("half", beamed[0]))
    table.drag(*(SPOTS[place] for place in dragged))
    tap(table, tapped[1])
    table.beam_to(0, ("half", beamed[1]))
    assert tally(table) == (3, 3)


def test_a_wrong_pair_by_button_jams_though_other_hands_are_free(make_table):
    table = make_table()
    table.start("warmup", 3)
    (nose, _), (_, wrong) = pairs(table)[:2]
    for place in (nose, wrong):
        table.beam_to(0, ("half", place))
    assert tally(table) == (0, 1)


def test_the_moonbeam_goes_round_all_who_have_asked_for_it(make_table):
    table = make_table()
    table.start("warmup", 6)
    for seat in range(6):
        table.slap(seat)
    for seat in range(6):
        assert seat == 0 or list(table.layout.offer.seats) == [seat]
        for place in pairs(table)[0]:
            table.beam_to(seat, ("half", place))
    assert tally(table) == (6, 6)


def test_another_childs_touch_leaves_the_moonbeam_alone(make_table):
    table = make_table()
    table.start("warmup", 2)
    table.slap(0)
    tap(table, *pairs(table)[0])
    assert (tally(table), table.lit is not None) == ((1, 1), True)
