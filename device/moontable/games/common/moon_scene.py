"""A game that is played with moon halves."""

from collections.abc import Iterable
from typing import ClassVar

from moontable.games.common.field import Field
from moontable.games.common.game_scene import GameScene
from moontable.games.common.players_scene import S


class MoonScene(GameScene[S]):
    """Its `set_up` lays out the `field`, which knows what this game's moons look like."""

    art: ClassVar[tuple[str, ...]] = ("moon/cloud",)
    field: Field

    def art_to_preload(self) -> Iterable[str]:
        return (*super().art_to_preload(), *self.moons_art())

    def moons_art(self) -> Iterable[str]:
        return self.field.moons.art(backs=self.field.look != "cloud")
