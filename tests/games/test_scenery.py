"""A poke at scenery is no wrong try: it brings no nudge, no hand and no reminder."""

import pytest

from moontable.games.journey.road import LANDMARKS
from moontable.stage.geometry import HEIGHT, RIM, Point

SCENERY = {
    "journey": ["castle", ("track", 2), *(("landmark", landmark.name) for landmark in LANDMARKS)],
    "sunrise": ["sun", ("ray", 0), ("ray", 1), ("room", 0)],
    "rally": ["goal"],
    "comet": [("path", 2), ("path", 18)],
    "domino": ["builder", "house", ("end", 0, 1), ("end", 1, 1)],
}


def poke(table, key):
    """The sounds and words that it brings."""
    table.speaker.sounds.clear()
    table.speaker.said.clear()
    x, y = table.layout.poses[key].sprite.at
    table.touch(Point(x, min(max(y, RIM + 10), HEIGHT - RIM - 10)))
    assert table.layout.hand is None
    table.wait(1)
    return table.speaker.sounds + table.speaker.said


@pytest.mark.parametrize("seat", [0, 2, 3])
@pytest.mark.parametrize("game", SCENERY)
def test_it_answers(make_table, game, seat):
    table = make_table()
    before = table.start_at(game, seat).session.game
    for key in SCENERY[game]:
        tap, answer = poke(table, key)
        assert (tap, table.scene.session.game) == ("tap", before)
        assert answer in ("count", "yawn") or answer.startswith("site-")


def test_a_sandman_on_the_road_still_giggles(make_table):
    table = make_table()
    table.start("journey", 2)
    assert poke(table, ("figure", 0)) == ["tap", "giggle"]


def test_it_answers_between_two_turns_too(make_table):
    table = make_table()
    scene = table.start("sunrise", 2)
    for place in (0, 1):
        table.use(("half", place))
    assert not scene.turn_is_open
    assert poke(table, "sun")[:2] == ["tap", "yawn"]


def test_the_moon_that_shines_is_no_scenery_and_shows_the_halves(make_table):
    table = make_table()
    session = table.start("journey", 1).session
    table.slap(0)
    table.wait(2)
    table.touch(table.layout.poses["track", session.game.target].sprite.at)
    assert table.layout.hit(table.layout.hand[1]).key[0] == "half"
