"""What a bot is shown of a game, which is no more than a child at the table could see."""

from collections.abc import Iterable, Mapping
from typing import Protocol

from moontable.rules.bot_memory import BotMemory
from moontable.rules.moves import Move, Pick
from moontable.rules.pieces import Half

Shapes = Mapping[int, Half]  # by place; empty while clouds cover them


class View(Protocol):
    """One player's sight of a game, and the tactics that choose from that alone. Each game has its own."""

    @property
    def picks(self) -> tuple[Move, ...]:
        """The moves that this player would consider now."""

    def choose(self, memory: BotMemory) -> Move: ...


def shapes_at(halves: tuple[Half, ...], places: Iterable[int], outlines: bool) -> Shapes:
    return {place: halves[place] for place in places} if outlines else {}


def places_of(picks: Iterable[Move]) -> list[int]:
    return [pick.place for pick in picks if isinstance(pick, Pick)]
