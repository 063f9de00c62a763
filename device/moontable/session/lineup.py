"""Who is playing what: all that a saved game needs beside its moves."""

from dataclasses import dataclass, replace
from typing import Self

from moontable.rules import Game, new_game
from moontable.rules.registry import RULES
from moontable.settings import GameOptions


@dataclass(frozen=True)
class Player:
    """A child or a bot, at a seat."""

    seat: int
    little: bool = False
    bot: str | None = None  # a bot's skill; None for a child


@dataclass(frozen=True)
class Lineup:
    """A game, its options, and its players in playing order. A player's number is their place in that."""

    game: str
    players: tuple[Player, ...]
    options: GameOptions

    @property
    def children(self) -> list[int]:
        return [index for index, player in enumerate(self.players) if not player.bot]

    @property
    def little_ones(self) -> list[int]:
        return [index for index, player in enumerate(self.players) if player.little]

    def new_game(self) -> Game:
        chosen = {name: getattr(self.options, name) for name in RULES[self.game].option_values}
        return new_game(self.game, len(self.players), **chosen)

    def starting_with(self, player: int) -> Self:
        return replace(self, players=self.players[player:] + self.players[:player])

    def player_at(self, seat: int) -> int | None:
        return next((index for index, player in enumerate(self.players) if player.seat == seat), None)
