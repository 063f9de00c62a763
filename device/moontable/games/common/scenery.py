"""Scenery answers a poke, or lets it pass. It is never the way on, and never a wrong try."""

from collections.abc import Hashable, Iterable
from functools import partial
from typing import Any, NamedTuple

from moontable.games.common.players_scene import PlayersScene
from moontable.stage.geometry import FINGERTIP, Box
from moontable.stage.tween import WRIGGLE, Flourish
from moontable.ui.effects import Effects
from moontable.ui.layout import Layout, Target


class Prop(NamedTuple):
    """A piece of scenery. Where several overlap, a poke goes to the one whose middle is nearest."""

    box: Box
    key: Hashable = None  # of the sprite that answers, if any does
    flourish: Flourish = WRIGGLE
    sound: str = "count"


def put_scenery(layout: Layout, scene: PlayersScene[Any], props: Iterable[Prop]) -> None:
    """Call it after `GameScene.arrange`, which takes all targets away between two turns."""
    targets, effects = layout.targets, scene.effects
    for index, prop in enumerate(props):
        key: Hashable = ("scenery", index)
        targets[key] = Target(key, prop.box, partial(_answer, effects, prop), minor=True)
    # A sandman who stands on the scenery still giggles.
    for player in scene.session.lineup.players:
        if (key := ("figure", player.seat)) in layout.poses and key not in targets:
            box = Box.around(layout.poses[key].sprite.at, FINGERTIP)
            targets[key] = Target(key, box, partial(effects.poke, key), minor=True)


def _answer(effects: Effects, prop: Prop) -> None:
    if prop.key is not None:
        effects.sound(prop.sound)
        effects.flourish(prop.key, prop.flourish)
