"""What is particular to a lesson. `test_every_game.py` watches each to its end."""

import pygame
import pytest

from moontable.games.journey.road import die_spot
from moontable.games.registry import GAMES
from moontable.scenes.lesson import speaking_seconds
from moontable.voice.clips import PACKS

SPOKEN = {"watch", *(prompt for spec in GAMES.values() for prompt in (*spec.lesson.how, spec.lesson.goal))}


def test_each_shipped_clip_ends_within_the_time_that_is_left_for_it():
    pygame.mixer.init()
    try:
        clips = {
            (clip.stem, clip.parent.name): pygame.mixer.Sound(clip).get_length()
            for clip in PACKS.glob("*/*.ogg")
            if clip.stem in SPOKEN
        }
    finally:
        pygame.mixer.quit()
    assert ("watch", "de") in clips
    assert {clip: seconds for clip, seconds in clips.items() if seconds > speaking_seconds(*clip)} == {}


@pytest.mark.parametrize(("style", "words"), [("buzz", "search"), ("beam", "beam")])
def test_the_rallys_hand_is_on_a_button_while_the_voice_says_to_press_it(make_table, style, words):
    table = make_table(f"style = {style}")
    table.children.gather("rally", 3)
    table.use("play")
    while table.speaker.said[-1] != words:
        assert table.scene.name == "lesson"
        table.wait(0.2)
    while table.layout.hand is None:
        table.wait(0.2)
    assert table.layout.hand[1] == table.layout.poses["pad", 2].sprite.at


@pytest.mark.parametrize("seed", range(5))
def test_the_rally_is_won_by_moonbeam_wherever_the_half_lies(make_table, seed):
    table = make_table("style = beam\nlanguage = de", seed=seed)
    table.children.gather("rally", 2)
    table.use("play")
    practice = table.scene._game.session
    table.let_time_pass(45)
    assert practice.game.winners == (1,)


@pytest.mark.parametrize("by_button", [False, True])
def test_the_ending_is_skipped_like_the_rest(make_table, by_button):
    table = make_table()
    table.children.gather("memory", 1)
    table.use("play")
    while table.speaker.said[-1] != "goal-memory":
        assert table.scene.name == "lesson"
        table.wait(0.2)
    table.slap(0) if by_button else table.use("skip")
    assert (table.scene.name, table.scene.session.game.turns) == ("memory", 0)


def test_a_die_that_was_rolled_before_the_jump_lies_by_its_moon(make_table):
    table = make_table()
    table.children.gather("journey", 2)
    table.use("play")
    while table.scene._game.session.game.target != 7:
        table.wait(0.2)
    assert table.layout.poses["die"].sprite.at == die_spot(7, 0)
