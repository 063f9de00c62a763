"""The children's own moons at the table: in the sky, in the games and in the corner."""

import pytest

from moontable.drawing.own_moons import own_moon_name
from moontable.games.registry import GAMES
from moontable.session.own_moons import MOST_OWN_MOONS
from moontable.stage.outfits import Outfit
from moontable.ui.tricks import FOR_NEW_MOONS
from tests.own_moons import give, painted
from tests.parents.grown_up import enter_corner, press
from tests.ui.layouts import check_layout

PUT_IN = ("variant", "own_moons", True)


def shows(table, moon):
    return any(pose.sprite.art.startswith(own_moon_name(moon)) for pose in table.layout.poses.values())


def test_it_lives_in_the_sky_by_its_maker_and_does_its_trick(make_table):
    table = make_table()
    lobby = table.kiosk.lobby
    maker = lobby.sandmen.make(Outfit(3, 4, 5), 0, little=False)
    lobby.own_moons.add(moon := painted(0, trick=6, makers=(maker.outfit,)))
    for friend in range(1, 8):
        table.kiosk.navigation._games.sky.welcome(friend)
    table.kiosk.navigation._visit_sky()
    table.wait(3)
    assert table.art(("moon", 0)) == f"{own_moon_name(moon)}-whole"
    assert any("3.4.5" in pose.sprite.art for pose in table.layout.poses.values())
    table.use(("moon", 0))
    assert FOR_NEW_MOONS[6].sound in table.speaker.sounds
    lobby.sandmen.remove(maker)
    table.kiosk.navigation._visit_sky()
    assert shows(table, moon)


@pytest.mark.parametrize("game", ["warmup", "memory", "journey", "rally", "sunrise", "comet"])
def test_a_game_with_them_plays_to_its_end(make_table, game):
    table = make_table("own_moons = yes\nmoons = 3", saving=True)
    moons, seen = give(table, 5), set()
    scene = table.start(game, GAMES[game].rules.player_counts[0])
    assert scene.session.game.own
    while table.scene is scene:
        seen |= {moon for moon in moons if shows(table, moon)}
        table.children.step(scene)
    table.wait(5)
    assert seen or any(shows(table, moon) for moon in moons)
    assert not table.screen.left_out
    if game == "comet":
        prizes = [prize for prize in scene.session.game.prizes if prize in moons]
        assert 2 <= len(prizes) == len(set(prizes)) <= 3
    assert not set(moons) & set(table.kiosk.navigation._games.sky.residents())


@pytest.mark.parametrize(
    ("game", "step", "joins"),
    [
        ("warmup", 1, True),
        ("memory", 2, True),
        ("memory", 3, False),
        ("memory", 4, True),
        ("memory", 5, False),
        ("journey", 2, True),
        ("journey", 3, False),
        ("rally", 3, False),
    ],
)
def test_only_the_rulebooks_step_and_the_look_alikes_go_without(make_table, game, step, joins):
    table = make_table()
    give(table, 5)
    table.kiosk.lobby.turn_dial(game, step)
    assert bool(table.start_at(game, 0).session.game.own) == joins


@pytest.mark.parametrize("game", ["warmup", "memory", "journey", "rally"])
def test_the_children_can_put_theirs_in_once_they_have_one(make_table, game):
    table = make_table()
    for seat in range(6):
        table.slap(seat)
    table.use(("tile", game))
    table.kiosk.lobby.turn_dial(game, 3)
    table.use("options")
    assert PUT_IN not in table.layout.targets
    give(table, 5)
    table.kiosk.manager.refresh()
    table.wait(1)
    check_layout(table)
    table.use(PUT_IN)
    assert table.speaker.said[-1] == "variant-own-moons"
    assert table.children.begin().session.game.own


def test_a_saved_game_looks_the_same_after_its_moon_has_gone(make_table):
    table = make_table("moons = 3", saving=True)
    (moon,) = give(table, 1)
    table.start("warmup", 1)
    before = table.scene.session.game
    table.kiosk.lobby.own_moons.remove(moon)
    table.restart()
    assert not table.kiosk.lobby.own_moons.made
    table.kiosk.navigation._games.play(GAMES["warmup"], *table.kiosk.store.unfinished)
    table.wait(3)
    assert table.scene.session.game == before
    assert shows(table, moon)


def test_a_game_that_was_begun_without_one_gets_none_on_resuming(make_table):
    table = make_table("own_moons = yes", saving=True)
    table.start("journey", 2)
    give(table, 5)
    table.kiosk.navigation._games.play(GAMES["journey"], *table.kiosk.store.unfinished)
    scene = table.scene
    while scene.session.game.turns < 2:
        table.children.step(scene)
    assert not scene.session.game.own


def test_a_parent_is_told_when_it_is_full_and_removes_one_by_saying_so_twice(make_table):
    table = make_table(saving=True)
    table.wait(2)
    moons = give(table, MOST_OWN_MOONS, strokes=1)
    table.wait(2)
    table.restart()
    assert "is full" in str(*table.kiosk.faults.notices)
    enter_corner(table)
    press(table, "rules", "own-moons", "next")
    check_layout(table)
    press(table, ("moon", 2), "remove", "remove", "remove")
    check_layout(table)
    assert shows(table, moons[17])
    assert table.kiosk.lobby.own_moons.made == tuple(moons)
    press(table, "yes")
    table.wait(2)
    assert (shows(table, moons[18]), table.kiosk.faults.notices) == (True, [])
    table.restart()
    assert table.kiosk.lobby.own_moons.made == (*moons[:17], *moons[18:])
