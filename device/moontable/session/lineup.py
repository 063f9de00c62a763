"""Who is playing what: all that a saved game needs beside its moves."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Self

from moontable.rules import Game, new_game
from moontable.rules.registry import RULES
from moontable.settings import GameOptions
from moontable.settings.schema import SEAT_SECTIONS

SEAT_COUNT = len(SEAT_SECTIONS)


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
    def child_seats(self) -> list[int]:
        return [player.seat for player in self.players if not player.bot]

    @property
    def little_ones(self) -> list[int]:
        return [index for index, player in enumerate(self.players) if player.little]

    def new_game(self) -> Game:
        names = [name for name in RULES[self.game].option_values if hasattr(self.options, name)]
        chosen = {name: getattr(self.options, name) for name in names}
        return new_game(self.game, len(self.players), **chosen)

    def starting_from(self, seat: int) -> Self:
        """In clockwise order, from the player at this seat or else the next one round."""
        return replace(self, players=tuple(sorted(self.players, key=lambda p: steps_round(seat, p.seat))))

    def moved_round(self, player: int, seat: int, seats: Collection[int]) -> Self:
        """Everyone further clockwise round the table's `seats`, until this player is at that seat."""
        ring = sorted({*seats, *(p.seat for p in self.players)})
        steps = ring.index(seat) - ring.index(self.players[player].seat)
        moved = (replace(p, seat=ring[(ring.index(p.seat) + steps) % len(ring)]) for p in self.players)
        return replace(self, players=tuple(moved))

    def with_late_comer(self, child: Player, vacant: Collection[int] = ()) -> Self | None:
        """The child takes a bot's or a `vacant` place, or a new one in a drop-in game, if any."""
        rules = RULES[self.game]
        if rules.drop_in and len(self.players) + 1 in rules.player_counts:
            return replace(self, players=(*self.players, child))
        bots = [player for index, player in enumerate(self.players) if player.bot or index in vacant]
        at_that_seat = [bot for bot in bots if bot.seat == child.seat]
        orders = [tuple(child if p == bot else p for p in self.players) for bot in at_that_seat or bots]
        return replace(self, players=min(orders, key=_lap_length)) if orders else None

    def with_bot_as(self, player: int) -> Self:
        bot = Player(self.players[player].seat, bot=self.options.computer)
        return replace(self, players=(*self.players[:player], bot, *self.players[player + 1 :]))

    def player_at(self, seat: int) -> int | None:
        return next((index for index, player in enumerate(self.players) if player.seat == seat), None)


def steps_round(seat: int, other: int) -> int:
    """How many seats clockwise the other is."""
    return (other - seat) % SEAT_COUNT


def _lap_length(players: tuple[Player, ...]) -> int:
    """The steps that one round of turns takes. It is least when play goes clockwise."""
    return sum(steps_round(players[index - 1].seat, player.seat) for index, player in enumerate(players))
