import math
from itertools import pairwise

import pytest

from moontable.games.common.field import GATHER_SECONDS
from moontable.games.journey.road import pawn_spots
from moontable.games.rally.drawing import SPOTS
from moontable.games.registry import GAMES
from moontable.rules.pieces import Half
from moontable.stage.geometry import CENTRE
from moontable.stage.seats import SEATS
from moontable.stage.spreads import spread
from moontable.ui.layout import Layout
from moontable.ui.seating import pad_spot


def halves(table, count):
    return [table.art(("half", place)) for place in range(count)]


def misfit(game):
    return 0, next(place for place in range(1, 14) if game.halves[place] != game.halves[0].partner)


def twinkling(table):
    return {key[1] for key in table.layout.poses if key[0] == "twinkle"}


def test_a_little_one_is_reminded_only_of_what_everyone_has_seen_and_only_on_their_own_turn(make_table):
    table = make_table("[seat4]\nlittle = yes")
    game = table.start("memory", 2).session.game
    first, second = misfit(game)
    for place in (first, second):
        table.use(("half", place))
    table.wait(3)
    assert (table.pins.lamps(), set(halves(table, 14)), twinkling(table)) == ({3}, {"moon/cloud"}, set())
    partner = game.halves.index(game.halves[first].partner)
    table.use(("half", partner))
    assert (halves(table, 14).count("moon/cloud"), twinkling(table)) == (13, {first})
    table.use(("half", second))
    table.wait(3)
    table.use(("half", partner))
    assert (table.pins.lamps(), twinkling(table)) == ({0}, set())


def test_on_a_little_ones_journey_the_halves_that_were_seen_dim_or_twinkle(make_table):
    met = set()
    for seed in range(12):
        table = make_table("die = 3\noutlines = no\n[seat4]\nlittle = yes", seed=seed)
        session = table.start("journey", 2).session
        table.slap(0)
        seen = session.game.halves.index(Half(session.game.target % 3 + 1, nose=False))
        table.use(("half", seen))
        table.wait(3)
        table.slap(3)
        table.wait(2)
        wanted = session.game.halves[seen].moon == session.game.target
        dim = {place for place in range(7) if table.layout.poses["half", place].sprite.alpha < 1}
        assert (twinkling(table), dim) == (({seen}, set()) if wanted else (set(), {seen}))
        assert set(halves(table, 7)) == {"moon/cloud"}
        met.add(wanted)
    assert met == {False, True}


def test_the_next_child_can_slap_and_play_while_a_miss_is_still_showing(make_table):
    table = make_table()
    session = table.start("memory", 2).session
    for key in (*(("half", place) for place in misfit(session.game)), ("pad", 3), ("half", 13)):
        table.use(key)
    assert (session.game.player, session.game.turned) == (1, 13)
    assert halves(table, 14).count("moon/cloud") == 11


def test_a_run_of_touches_ends_with_its_own_turn_and_the_next_is_called_before_it_counts(make_table):
    table = make_table()
    session = table.start("memory", 3).session
    first, second = misfit(session.game)
    for place in (first, second, 10, 11, 12, 13):
        table.touch(spread(7).spots[place], seconds=0.6)
    assert (session.game.turns, session.game.turned, table.pins.lamps()) == (1, None, {2})
    assert table.speaker.said[-1] == "turn-over"


@pytest.mark.parametrize(
    ("level", "turned", "stretch"), [("easy", False, 1), ("normal", True, 1), ("hard", True, -1)]
)
def test_the_level_says_how_outlines_lie(make_table, level, turned, stretch):
    table = make_table(f"level = {level}\noutlines = yes")
    table.start("memory", 2)
    sprites = [table.layout.poses["half", place].sprite for place in range(14)]
    assert {(sprite.angle != 0, sprite.stretch) for sprite in sprites} == {(turned, stretch)}


def test_no_half_can_be_seen_at_the_moment_of_a_shuffle(make_table):
    table = make_table("reshuffle = yes")
    scene = table.start("memory", 2)
    for place in misfit(scene.session.game):
        table.use(("half", place))
    before = halves(table, 14)[2:]
    table.wait(scene.field._shuffle_at + GATHER_SECONDS + 0.05 - table.clock.now())
    assert halves(table, 14)[2:] != before
    assert [sprite for sprite in table.screen.showing.sprites if sprite.art.endswith("-back")] == []


def test_a_hint_is_the_same_wherever_the_answer_lies(make_table):
    paths = []
    for seed in (1, 2):
        table = make_table(seed=seed)
        game = table.start("memory", 2).session.game
        table.use(("half", 0))
        path = []
        for _ in range(24):
            table.wait(0.5)
            path.append(pose.sprite.at if (pose := table.layout.poses.get("pointer")) else None)
        paths.append((game.halves.index(game.halves[0].partner), path))
    assert paths[0][0] != paths[1][0]
    assert paths[0][1] == paths[1][1]
    assert len(set(paths[0][1])) > 3


def test_a_prompt_repeats_twice_and_then_the_sandman_dozes(make_table):
    table = make_table()
    session = table.start_with_all_there("memory", 2).session
    table.speaker.said.clear()
    table.wait(26)
    assert table.speaker.said == ["turn-over"] * 2
    table.wait(4)
    assert (table.art(("figure", 0)), table.speaker.said[-1]) == ("sandman/1-doze", "dozing")
    table.use(("figure", 0))
    table.wait(10)
    assert session.game.turns == 1
    table.slap(0)
    assert not session.is_bot(0)


@pytest.mark.parametrize("faces", [3, 6])
def test_the_led_die_tumbles_gently_and_stops_on_the_face_that_the_screen_shows(make_table, faces):
    table = make_table(f"die = {faces}")
    session = table.start("journey", 2).session
    table.slap(3)
    assert (session.game.face, table.pins.die()) == (None, 0)
    changes = {}
    table.after_step = lambda: changes.setdefault(
        (len(table.speaker.sounds), table.pins.die()), table.clock.now()
    )
    table.slap(0)
    table.wait(2)
    assert table.art("die") == f"die/{session.game.face}" == f"die/{table.pins.die()}"
    shown = [(face, time) for (_, face), time in changes.items() if face]
    turns = [later for (one, _), (other, later) in pairwise(shown) if one != other]
    assert len(turns) == 5
    assert min(b - a for a, b in pairwise(turns)) >= 0.2
    assert max(face for face, _ in shown) <= faces


def test_a_sandman_hops_to_the_moon_that_fits(make_table):
    table = make_table()
    session = table.start("journey", 2).session
    start = table.layout.poses["figure", 0].sprite.at
    table.slap(0)
    target = session.game.target
    table.use(("half", session.game.halves.index(Half(target, nose=False))))
    table.wait(6)
    assert table.speaker.sounds.count("hop") == target
    figure, moon = (table.layout.poses[key].sprite.at for key in (("figure", 0), ("track", target)))
    assert abs(figure.x - moon.x) < 40 < figure.x - start.x


def test_a_sandman_stops_at_every_moon_on_his_way(make_table):
    table, visited = make_table(), []
    session = table.start("journey", 2).session
    table.slap(0)
    target = session.game.target
    table.after_step = lambda: visited.append(table.layout.poses["figure", 0].sprite.at)
    table.use(("half", session.game.halves.index(Half(target, nose=False))))
    table.wait(6)
    nearest = [min(range(8), key=lambda stop: math.dist(pawn_spots(0)[stop], at)) for at in visited]
    assert (target > 1, list(dict.fromkeys(nearest))) == (True, list(range(target + 1)))


@pytest.mark.parametrize("seat", [0, 5])
@pytest.mark.parametrize("game", ["journey", "rally", "domino"])
def test_an_ending_leaves_the_pads_and_the_buttons_clear(make_table, game, seat):
    table = make_table()
    scene = table.start_at(game, seat)
    ending = GAMES[game].ending(scene)
    ending.honoured = (0,)
    table.wait(ending.build_seconds)
    ending.arrange(layout := Layout(table.clock.now()))
    figures = [ending.stand(player).at for player in range(scene.session.game.players)]
    controls = [*map(pad_spot, range(6)), CENTRE.moved(600, 0), CENTRE.moved(-600, 0)]
    for at in (*figures, *(pose.sprite.at for pose in layout.poses.values())):
        assert min(math.dist(at, control) for control in controls) > 125


@pytest.mark.parametrize("mist", [True, False])
def test_a_window_lights_one_lamp_and_colours_the_field(make_table, mist):
    table = make_table(f"mist = {mist}")
    session = table.start("rally", 3).session
    table.use(("half", 0))
    counted = []
    while session.search is None:
        counted.append(table.pins.die())
        table.wait(0.1)
    assert list(dict.fromkeys(counted)) == [3, 2, 1]
    table.slap(4)
    sprites = table.screen.showing.sprites
    assert table.pins.lamps() == {4}
    assert {sprite.tint for sprite in sprites if sprite.art.startswith("fx/rim")} == {SEATS[4].colour}
    assert {sprite.at for sprite in sprites if sprite.art == "fx/mist"} == set(SPOTS[1:] if mist else ())
    table.use(("half", 5))
    assert [(hand.player, hand.place) for hand in session.game.hands] == [(2, 5)]
    assert table.pins.lamps() == set()


def test_a_mitten_that_was_down_stands_when_the_rally_is_left_and_resumed(make_table):
    table = make_table(saving=True)
    session = table.start("rally", 3).session
    table.use(("half", 0))
    table.wait(3)
    table.slap(2)
    table.use(("half", answer := session.game.halves.index(session.game.halves[0].partner)))
    table.use(("leave", 0))
    table.restart()
    table.use("resume")
    assert math.dist(table.layout.poses["mitten", 2].sprite.at, SPOTS[answer]) < 30
    table.wait(20)
    assert table.scene.session.game.scores == (0, 1, 0)


def test_a_palm_turns_nothing_over_but_may_slap_a_pad(make_table):
    table = make_table()
    session = table.start("memory", 2).session
    for spot in (spread(7).spots[0], table.layout.targets["pad", 0].box.centre):
        table.speaker.sounds.clear()
        for finger in range(4):
            table.screen.finger("down", spot.moved(12 * finger, 0), finger + 10 * round(spot.x))
        table.wait(0.3)
    assert (session.game.turned, table.speaker.sounds) == (None, ["seat-1"])
    table.use(("half", 0))
    assert session.game.turned == 0
