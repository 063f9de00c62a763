"""Memory: turn over two halves, and keep them if they make a moon."""

from dataclasses import dataclass, replace
from typing import ClassVar, Self

from moontable.rules.game import Events
from moontable.rules.moon_game import ANY_NUMBER_OF_MOONS
from moontable.rules.moves import Move
from moontable.rules.pairs import PairsGame


@dataclass(frozen=True, kw_only=True)
class Memory(PairsGame):
    """Each player's tower is the halves that they have won."""

    name = "memory"
    player_counts = range(2, 5)
    contest = True
    option_values: ClassVar = {"keep_one": (False, True), "reshuffle": (False, True), **ANY_NUMBER_OF_MOONS}

    keep_one: bool = False
    reshuffle: bool = False

    @property
    def needs_outlines(self) -> bool:
        return self.reshuffle

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(len(self.tower(player)) for player in range(self.players))

    def tower(self, player: int) -> tuple[int, ...]:
        """The places of the halves that a player has won."""
        return tuple(place for owner, place in self.won if owner == player)

    def _apply(self, move: Move) -> tuple[Self, Events]:
        game, events = super()._apply(move)
        return replace(game, mixed=False) if self.reshuffle and game.turns > self.turns else game, events

    def _kept(self, pair: tuple[int, int]) -> tuple[int, ...]:
        return pair[:1] if self.keep_one else pair
