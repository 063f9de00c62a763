"""The small build: every game is played at its four seats, and its targets are measured on real panels."""

import pytest

from moontable.demo.players import children_of_kind
from moontable.games.registry import GAMES
from moontable.ui.seating import figure_spot, pad_spot
from tests.games.test_every_game import VARIANTS
from tests.ui.small_screens import is_clear

pytestmark = pytest.mark.usefixtures("stock_cuts", "unedited_settings")

SMALL_BUILD = """
seats = 1, 3, 4, 6
gpio = off
[seat3]
usb_button = 2
little = yes
[seat4]
usb_button = 3
[seat6]
usb_button = 4
"""
HARDEST = VARIANTS + "moons = 12\n"
FLOOR_MILLIMETRES = 10
# The figures in docs/makers/screen.md, by the screen's inches and the first word of a target's key.
WIDTHS = {
    7: {"tile": 20.5, "group": 20.5, "play": 30, "again": 20.5, "half": 18, "journey half": 12.5}
    | {("tile", "workshop"): 14}
    | {"card": 8.5, "keep": 8.5, "pad": 9, "bye": 8, "leave": 8, "gear": 8},  # under the floor
    10.1: {"tile": 29, "group": 29, "play": 30, "again": 30, "half": 21, "journey half": 19}
    | {("tile", "workshop"): 21}
    | {"card": 12.5, "keep": 12.5, "pad": 12.5, "bye": 12, "leave": 12, "gear": 12},
}
OTHER_WIDTHS = {7: FLOOR_MILLIMETRES, 10.1: 14}


class Ruler:
    """Measures each new set of targets."""

    def __init__(self, table, inches):
        self._table, self._inches, self._seen = table, inches, set()

    def __call__(self):
        table, inches = self._table, self._inches
        targets = [target for target in table.layout.targets.values() if not target.minor]
        if (boxes := frozenset(target.box for target in targets)) in self._seen:
            return
        self._seen.add(boxes)
        for target in targets:
            kind, widths = target.key if isinstance(target.key, str) else target.key[0], WIDTHS[inches]
            stated = (
                widths.get(target.key)
                or widths.get(f"{table.scene.name} {kind}")
                or widths.get(kind, OTHER_WIDTHS[inches])
            )
            assert is_clear(table, target, stated), f"{target} in {table.scene.name} is under {stated} mm"


def small_table(make_table, game, settings, inches, kind="tap"):
    """At the home screen, with four children who have been to the game's options."""
    table = make_table(f"inches = {inches}\n{settings}{SMALL_BUILD}")
    assert table.kiosk.live.problems == ()
    measure = Ruler(table, inches)
    table.children = children_of_kind(kind, table, measure)
    for children in (2, 4):
        table.children.gather(game, children)
        table.use("options")
        measure()
        table.use("home")
    return table


@pytest.mark.parametrize("game", GAMES)
def test_four_children_play_to_the_end_at_seven_inches(make_table, game):
    table = small_table(make_table, game, HARDEST, 7)
    result = table.children.play(game, 4)
    assert (len(result.scores), sorted(table.kiosk.lobby.children)) == (4, [0, 2, 3, 5])


@pytest.mark.parametrize(
    ("settings", "inches", "kind"), [("", 7, "slap"), (HARDEST, 10.1, "tap")], ids=["buttons", "ten inches"]
)
@pytest.mark.parametrize("game", GAMES)
def test_four_children_get_under_way(make_table, game, settings, inches, kind):
    table = small_table(make_table, game, settings, inches, kind)
    scene = table.start(game, 4)
    while scene.session.game.turns < 2:
        table.children.step(scene)
    assert len(scene.session.lineup.children) == 4


@pytest.mark.parametrize("way", ["sky", "story"])
def test_the_way_home_is_wide_enough(make_table, way):
    table = make_table("inches = 7")
    table.use(way)
    assert is_clear(table, table.layout.targets["home"], FLOOR_MILLIMETRES)


@pytest.mark.parametrize(("inches", "seated"), [(7, [0]), (15.6, [])])
def test_only_a_small_screen_gives_a_target_the_space_round_it(make_table, inches, seated):
    table = make_table(f"inches = {inches}")
    table.use(("tile", "memory"))
    table.touch(pad_spot(0).moved(100, 0))
    assert table.kiosk.lobby.children == seated


def test_a_target_that_is_too_small_is_noticed(make_table):
    table = make_table("inches = 7")
    assert not is_clear(table, table.layout.targets["gear"], FLOOR_MILLIMETRES)


def test_a_sandman_beside_a_pad_can_still_be_poked(make_table):
    table = make_table("inches = 7")
    table.children.gather("memory", 1)
    assert table.kiosk.manager.target_at(figure_spot(0).towards(pad_spot(0), 0.3)) is None
