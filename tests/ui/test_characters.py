"""Moons and figures are alive in every scene, and come to rest."""

import pytest

from moontable.stage.frame import Sprite
from moontable.stage.geometry import CENTRE, Point
from moontable.ui.characters import character_in
from moontable.ui.faces import LIVELY_SECONDS, Faces
from moontable.ui.tricks import TRICKS, trick_of

MOON = Sprite("moon/1-whole", CENTRE)


def showing(table, beginning):
    return [sprite for sprite in table.screen.showing.sprites if sprite.art.startswith(beginning)]


def poses(table):
    return [table.art(("figure", seat)).partition("-")[2] for seat in (0, 1)]


def eyes_over(faces, seconds, sprite=MOON, calm=False):
    return [faces.added_to([sprite], step / 20, calm)[1] for step in range(round(seconds * 20))]


def test_a_moon_blinks_now_and_then_and_comes_to_rest_with_open_eyes():
    faces = Faces()
    faces.stir(0)
    shut = [step / 20 for step, eyes in enumerate(eyes_over(faces, 40)) if eyes.art == "fx/eyes-shut"]
    assert 3 <= len(shut) <= 20
    assert max(shut) < LIVELY_SECONDS < 30


@pytest.mark.parametrize(("sprite", "calm"), [(MOON, True), (MOON._replace(scale=0.15), False)])
def test_calm_or_tiny_eyes_keep_still(sprite, calm):
    faces = Faces()
    faces.stir(0)
    faces.watch(Point(0, 0), 0)
    assert len(set(eyes_over(faces, 10, sprite, calm))) == 1


def test_eyes_follow_a_sliding_finger_but_a_resting_hand_keeps_nobody_awake(make_table):
    table = make_table()
    table.slap(0)
    table.wait(4)
    [ahead], looks = showing(table, "fx/eyes"), []
    for phase, x in (("down", 1500), ("move", 300)):
        table.screen.finger(phase, Point(x, 980))
        table.wait(0.1)
        looks += showing(table, "fx/eyes")
    assert looks[1].at.x < ahead.at.x < looks[0].at.x
    table.wait(30)
    table.screen.finger("move", Point(310, 980))
    table.wait(0.1)
    assert showing(table, "fx/eyes") == [ahead]


def test_each_friend_has_its_own_trick_and_every_trick_ends_where_it_began():
    assert len({trick_of(character_in(f"moon/{moon}-whole")) for moon in range(1, 8)}) == 7
    for trick in TRICKS:
        for time in (0, 1):
            _, at, scale, angle, _, stretch, _ = trick.shape(MOON, time)
            assert (*at, scale, (angle + 180) % 360, stretch) == pytest.approx((*CENTRE, 1, 180, 1), abs=1e-4)


def test_a_poke_is_no_wrong_try_and_drumming_brings_one_giggle(make_table):
    table = make_table()
    table.start_at("memory", 0, 1)
    for _ in range(3):
        table.touch(table.layout.poses["figure", 1].sprite.at)
    assert table.speaker.sounds.count("giggle") == 1
    assert showing(table, "sandman/2-giggle")
    assert table.layout.hand is None
    assert "nudge" not in table.speaker.sounds


def test_a_figure_that_is_a_choice_is_chosen(make_table):
    table = make_table()
    for seat in (0, 1):
        table.slap(seat)
    for key in (("tile", "memory"), "play", "skip"):
        table.use(key)
    table.wait(1)
    table.use(("figure", 1))
    table.wait(2)
    assert table.scene.session.lineup.players[0].seat == 1
    assert "giggle" not in table.speaker.sounds


@pytest.mark.parametrize("calm", [False, True])
def test_a_miss_surprises_only_its_player_and_a_match_gladdens_everyone(make_table, calm):
    table = make_table("[table]\ncalm = yes" if calm else "")
    halves = table.start_at("memory", 0, 1).session.game.halves

    def turn_over(wanted):
        for place in [place for place, half in enumerate(halves) if wanted(half)]:
            table.use(("half", place))

    turn_over(lambda half: half.nose and half.moon < 3)
    assert "oops" not in poses(table)
    table.wait(0.7)
    assert poses(table) == ["oops", "wait"]
    table.wait(3)
    turn_over(lambda half: half.moon == 4)
    table.wait(1.5)
    assert poses(table) == ["clap", "cheer"]
    assert "moon-hearts" in table.speaker.sounds
    assert bool(showing(table, "fx/heart")) != calm
    assert bool(showing(table, "moon/4-nose")) == calm
