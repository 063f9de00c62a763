"""Every game from the home screen to the celebration, checking each picture on the way."""

import math
from itertools import combinations

import pytest

from moontable import ASSETS
from moontable.games.registry import SCENES
from moontable.hal.screen.art import art_names
from moontable.rules.registry import GAMES
from moontable.speech.prompts import PROMPTS
from moontable.stage.geometry import FINGERTIP, HEIGHT, RIM, WIDTH

VARIANTS = """
level = hard
calm = yes
keep_one = yes
reshuffle = yes
die = 3
style = beam
hidden_hands = yes
"""


def check_picture(table):
    layout, scene = table.layout, table.scene
    drawn = {pose.sprite.art for pose in layout.poses.values()}
    assert drawn <= set(art_names())
    # Textures are made at scale 1, so anything but a soft light blurs when it is drawn much larger.
    large = {pose.sprite.art for pose in layout.poses.values() if pose.sprite.scale > 1.25}
    assert large <= {"fx/glow", "fx/rays"}
    if scene.playing:
        assert {art for art in drawn if not art.startswith(tuple(scene.art_to_preload()))} == set()
    for target in layout.targets.values():
        left, top, right, bottom = target.box
        live = min(right, WIDTH - RIM) - max(left, RIM), min(bottom, HEIGHT - RIM) - max(top, RIM)
        assert min(live) >= FINGERTIP - 0.01, f"{target} is too small in {scene.name}"
    for one, other in combinations(layout.targets.values(), 2):
        assert math.dist(one.box.centre, other.box.centre) >= FINGERTIP, f"{one} crowds {other}"
    assert table.pins.lamps() == layout.lamps
    assert table.pins.die() == layout.die


def test_the_story_is_as_sharp_as_the_games(make_table):
    table = make_table(story=True)
    while table.scene.name == "story":
        check_picture(table)
        table.wait(1)


def test_every_game_has_a_scene():
    assert list(SCENES) == list(GAMES)


@pytest.mark.parametrize(
    ("game", "players"), [(name, n) for name, game in GAMES.items() for n in game.player_counts]
)
def test_children_play_to_the_celebration(make_table, game, players):
    table = make_table(seed=players)
    table.children._look = lambda: check_picture(table)
    result = table.children.play(game, players)
    assert (result.game, len(result.scores)) == (game, players)
    assert table.speaker.said[-1] == ("won" if result.winners else "all-moons")
    assert set(table.speaker.said) <= set(PROMPTS)
    assert all((ASSETS / "sounds" / f"{sound}.wav").exists() for sound in table.speaker.sounds)


@pytest.mark.parametrize("game", GAMES)
def test_one_child_alone_plays_every_variant_with_no_buttons(make_table, game):
    table = make_table(VARIANTS + "gpio = off")
    assert table.kiosk.live.problems == ()
    result = table.children.play(game, 1)
    assert len(result.scores) == GAMES[game].player_counts[0]


@pytest.mark.parametrize("settings", ["", VARIANTS])
@pytest.mark.parametrize("game", GAMES)
def test_a_lesson_plays_a_turn_by_itself_and_saves_nothing(make_table, game, settings):
    table = make_table(settings)
    table.children.gather(game, 2)
    table.use("play")
    lesson, practice = table.scene, table.scene._game.session
    while table.scene is lesson:
        assert table.kiosk.store.unfinished is None
        table.wait(0.5)
    assert practice.game.turns == SCENES[game].lesson_turns
    assert table.clock.now() - lesson.opened < (30 if settings else 15)


@pytest.mark.parametrize("game", GAMES)
def test_a_game_that_was_left_comes_back_looking_the_same(make_table, game):
    table = make_table(saving=True)
    scene = table.start(game, 3)
    while scene.session.game.turns < 3:
        table.children.step(scene)
    table.wait(6)
    game_then, lamps, targets = scene.session.game, table.pins.lamps(), set(table.layout.targets)
    table.restart()
    table.use("resume")
    assert (table.scene.session.game, table.pins.lamps()) == (game_then, lamps)
    assert set(table.layout.targets) == targets
    table.play_out()
    assert table.kiosk.store.finished_count == 1
