"""Who is playing what: all that a saved game needs beside its moves."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from moontable.rules import Game, new_game


@dataclass(frozen=True)
class Player:
    seat: int
    little: bool = False
    bot: str | None = None  # a computer sandman's skill; None for a child


@dataclass(frozen=True)
class Lineup:
    game: str
    players: tuple[Player, ...]  # in playing order
    # The game's own options and the house rules, by their names in the settings file.
    options: Mapping[str, bool | int | float | str] = field(default_factory=dict, hash=False)

    def new_game(self) -> Game:
        own = new_game(self.game, len(self.players)).options
        chosen = {name: value for name in own if isinstance(value := self.options.get(name), int)}
        return new_game(self.game, len(self.players), **chosen)

    def starting_with(self, player: int) -> "Lineup":
        return Lineup(self.game, self.players[player:] + self.players[:player], self.options)

    def player_at(self, seat: int) -> int | None:
        return next((index for index, player in enumerate(self.players) if player.seat == seat), None)
