"""Each is answered at once in pictures, and then in words."""

import pytest

from moontable.games.journey.scene import SPOTS
from moontable.games.registry import GAMES
from moontable.stage.geometry import CENTRE, Point

BARE_SKY = Point(1480, 110)


def showing(table):
    return {sprite.art for sprite in table.screen.showing.sprites}


@pytest.mark.parametrize("game", [None, *GAMES])
def test_a_touch_on_nothing_brings_the_hand_to_something_and_then_the_voice(make_table, game):
    table = make_table()
    if game:
        table.start(game, 1)
    table.wait(3.2)
    table.speaker.said.clear()
    table.touch(BARE_SKY)
    shown = table.layout.hand[1]
    # In the comet one wrong half ends a lone child's round, so the hand shows the nose.
    assert shown == CENTRE if game == "comet" else table.layout.hit(shown)
    assert table.speaker.said == []
    for _ in range(3):
        table.wait(0.5)
        table.touch(BARE_SKY)
    assert table.speaker.said == [table.layout.prompt.reminder]
    table.wait(3)
    assert table.layout.hand is None


def test_touching_the_hand_is_touching_what_it_shows(make_table):
    table = make_table()
    session = table.start("memory", 1).session
    table.touch(BARE_SKY)
    table.touch(table.layout.hand[0].moved(-30, 20))
    assert session.game.turned == 0


def test_a_cloud_before_the_roll_shows_the_button(make_table):
    table = make_table()
    session = table.start("journey", 1).session
    table.touch(SPOTS[2])
    assert (session.game.face, table.layout.hit(table.layout.hand[1]).key) == (None, ("pad", 0))


def test_a_half_before_the_slap_shows_button_first(make_table):
    table = make_table()
    session = table.start("rally", 3).session
    table.use(("half", 0))
    table.wait(6)
    table.use(("half", 3))
    assert ({"icon/buzz", "fx/pointer"} <= showing(table), session.game.hands) == (True, ())
    assert table.layout.hit(table.layout.hand[1]).key == ("pad", 2)
    table.wait(1)
    assert table.speaker.said[-1] == "button-first"


@pytest.mark.parametrize("game", [name for name, spec in GAMES.items() if spec.rules.takes_turns])
def test_a_slap_out_of_turn_shows_whose_turn_it_is(make_table, game):
    table = make_table()
    before = table.start(game, 2).session.game
    table.slap(3)
    assert ("symbol/1" in showing(table), table.scene.session.game) == (True, before)


def test_so_does_a_touch_on_a_bots_turn(make_table):
    table = make_table()
    session = table.start("memory", 1).session
    for place in (0, 1):
        table.use(("half", place))
    table.touch(SPOTS[2])
    assert ("symbol/4" in showing(table), session.game.turned) == (True, None)


def test_a_child_who_keeps_trying_has_not_wandered_off(make_table):
    table = make_table()
    scene = table.start("journey", 2)
    for _ in range(5):
        table.wait(10)
        table.touch(SPOTS[2])
    assert not scene.dozing(0)
