import pygame
import pytest

from moontable.games.registry import GAMES
from moontable.hal.screen.art import rasterise
from moontable.inputs.events import Control
from moontable.parents.by_button import RING_FULL
from moontable.scenes.bedtime import BedtimeScene
from moontable.scenes.grown_up import GrownUpScene
from moontable.stage.outfits import Outfit
from moontable.ui.layout import Layer
from tests.parents.builder import throw
from tests.ui.layouts import check_layout

GLANCE = 0.25


def leave_memory(table):
    game = table.start("memory", 2).session.game
    table.use(("leave", 0))
    return game


def test_a_game_that_was_left_has_one_tile_in_its_usual_place(make_table):
    table = make_table()
    usual = {key: pose.sprite.at for key, pose in table.layout.poses.items()}
    game = leave_memory(table)
    tiles = [pose.sprite.at for pose in table.layout.poses.values() if pose.sprite.art == "tile/memory"]
    assert (tiles, table.layout.poses["story"].sprite.at) == ([usual["tile", "memory"]], usual["story"])
    table.touch(tiles[0])
    assert table.scene.session.game == game


def test_the_small_button_beside_it_begins_anew_and_loses_nothing_until_then(make_table):
    table = make_table()
    game = leave_memory(table)
    table.beam_to(0, ("tile", "memory"))
    table.use("home")
    assert "resume" in table.layout.targets
    assert table.start("memory", 2).session.game != game


@pytest.mark.parametrize("count", range(1, len(GAMES) + 1))
def test_that_button_crowds_nothing_wherever_the_tile_is(make_table, count):
    table = make_table()
    leave_memory(table)
    table.kiosk.lobby.sandmen.make(Outfit(0, 0, 0), 0, little=False)
    for seat in range(6):
        table.kiosk.lobby.sit(seat)
    others = [game for game in GAMES if game != "memory"]
    for first in range(len(others) - count + 2):
        table.edit(f"games = {', '.join(['memory', *others[first : first + count - 1]])}")
        table.kiosk.navigation.home()
        table.wait(0.1)
        check_layout(table)


def covered(layout):
    """The keys of whatever has some of its paint under any words."""
    assert layout.labels
    for key, pose in layout.poses.items():
        sprite = pose.sprite
        picture = pygame.transform.rotate(rasterise(sprite.art, GLANCE * sprite.scale), -sprite.angle)
        paint = pygame.mask.from_surface(picture, 100)
        left, top = picture.get_rect(center=[GLANCE * length for length in sprite.at]).topleft
        for box in (label.box for label in layout.labels):
            plate = pygame.Mask((int(GLANCE * box.width), int(GLANCE * box.height)), fill=True)
            if pose.layer > Layer.FLOOR and paint.overlap(
                plate, (GLANCE * box.left - left, GLANCE * box.top - top)
            ):
                yield key


@pytest.mark.parametrize("own", [False, True])
def test_words_for_grown_ups_cover_nothing_at_home(make_table, own):
    table = make_table("nonsense = 1")
    for seat in range(6):
        if own:
            table.kiosk.lobby.sandmen.make(Outfit(seat, seat, 0), seat, little=False)
        table.slap(seat)
    assert ("set up" in table.words(), list(covered(table.layout))) == (True, [])
    leave_memory(table)
    table.use("sign")
    assert ("nonsense" in table.words(), list(covered(table.layout))) == (True, [])
    table.use("sign")
    throw(table, Control("pin", "5"), True)
    table.wait(RING_FULL + 0.5)
    assert ("let go" in table.words(), list(covered(table.layout))) == (True, [])


@pytest.mark.parametrize("angle", [0, 90, 180, 270])
def test_nor_while_the_table_is_closed(make_table, angle):
    manager = make_table("nonsense = 1").kiosk.manager
    for kind, *more in ((BedtimeScene,), (GrownUpScene, True), (GrownUpScene, False)):
        manager.open(kind, print, False, angle, *more)
        layout = manager.arranged()
        assert kind is BedtimeScene or list(covered(layout)) == []
        layout.targets["sign"].action()
        assert list(covered(manager.arranged())) == []
