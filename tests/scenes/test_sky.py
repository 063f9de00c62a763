"""The family's sky: who comes to live there, and visiting them."""

import pytest

from moontable.rules.pieces import Design
from moontable.scenes.sky import HOME_AFTER_SECONDS, SKYFUL
from moontable.session.family_sky import MOST_NEW_MOONS, FamilySky
from tests.ui.layouts import check_layout
from tests.ui.schedule import check_schedule

CORNERS = ((-12, -40, 8), (52, -18, 14), (40, 44, 10), (-12, 52, 8))


def new_moon(number):
    return Design(number % 12, number // 12, 0, CORNERS)


def table_with(make_table, moons, settings=""):
    table = make_table(settings)
    for moon in moons:
        table.kiosk.navigation._games.sky.welcome(moon)
    return table


def on_show(table):
    return [pose.sprite.art for pose in table.layout.poses.values() if pose.sprite.art.endswith("-whole")]


def test_a_full_sky_lets_its_oldest_new_moon_go_but_never_a_friend():
    saved = []
    sky = FamilySky(save=saved.append)
    for moon in (3, 5, 3, *map(new_moon, range(MOST_NEW_MOONS + 1))):
        sky.welcome(moon)
    assert FamilySky(saved[-1]).residents() == [*map(new_moon, range(MOST_NEW_MOONS, 0, -1)), 3, 5]


def test_what_makes_no_sense_is_kept_but_not_shown():
    strange, saved = [0, 8, True, None, "", "1 2 x", "1 2 3 4", "1 2 3 4 5 6", {"ring": 1}, [2]], []
    sky = FamilySky([*strange, 2], saved.append)
    sky.welcome(4)
    assert (sky.residents(), saved) == ([4, 2], [[4, *strange, 2]])
    assert FamilySky({"moons": 1}).residents() == []


def test_only_a_childs_moons_come_and_they_outlast_a_power_cut(make_table):
    table = make_table("[table]\nshapes = new\nmoons = 3", saving=True)
    table.slap(0)
    table.use(("tile", "memory"))
    table.use("play")
    while table.scene.name == "lesson":
        table.wait(1)
    assert table.kiosk.store.recall("sky") is None
    scene = table.scene
    table.play_out()
    game = scene.session.game
    found = [(player, scene.field.moons.whole(game.halves[place].moon)) for player, place in game.won]
    assert {player for player, _ in found} == {0, 1}
    table.restart()
    table.use("sky")
    assert on_show(table) == list(dict.fromkeys(art for player, art in reversed(found) if player == 0))


def test_the_comets_moon_is_the_one_that_was_found_and_not_the_next_rounds(make_table):
    table = make_table()
    scene = table.start("comet", 1)
    while not scene.session.game.turns:
        table.children.step(scene)
    assert FamilySky(table.kiosk.store.recall("sky")).residents() == list(scene.session.game.prizes)


@pytest.mark.parametrize("count", [0, 1, 5, 9, SKYFUL, 2 * SKYFUL + 1])
def test_every_moon_can_be_found_and_poked(make_table, count):
    table = table_with(make_table, map(new_moon, range(count)))
    table.slap(count % 6)
    table.use("sky")
    seen = on_show(table)
    while "older" in table.layout.targets:
        check_layout(table)
        table.wait(0.6)
        table.use("older")
        seen += on_show(table)
    check_layout(table)
    check_schedule(table)
    assert len(set(seen)) == len(seen) == count
    if count:
        table.use(("moon", count - 1))
    assert any(sound.startswith("moon-") for sound in table.speaker.sounds) == bool(count)
    table.use("home")
    assert table.scene.name == "home"


def test_a_button_alone_visits_pokes_and_leaves(make_table):
    table = table_with(make_table, [1])
    table.slap(2)
    for key in ("sky", ("moon", 0), "home"):
        table.beam_to(2, key)
    assert "moon-bounce" in table.speaker.sounds
    assert table.scene.name == "home"


def test_a_sky_that_is_left_alone_rests_and_then_goes_home(make_table):
    table = table_with(make_table, range(1, 8))
    table.use("sky")
    table.wait(29)
    resting = table.screen.showing
    for _ in range(70):
        table.wait(0.1)
        assert table.screen.showing == resting
    table.wait(HOME_AFTER_SECONDS)
    assert table.scene.name == "home"


def test_a_visit_uses_up_play_time_and_ends_with_it(make_table):
    table = table_with(make_table, [1], "play_minutes = 5")
    table.use("sky")
    while table.scene.name == "sky":
        assert table.clock.now() < table.scene.opened + 5 * 60 + 30
        table.use(("moon", 0))
        table.wait(table.rng.uniform(10, 20))  # clockwork would be a ghost
    assert table.kiosk.play_time.is_up
