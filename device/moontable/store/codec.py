"""What the store asks of the codec that it is handed, since it knows no game itself."""

import json
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, Protocol, TypeAlias

from moontable.store.tables import GameRows

Json: TypeAlias = "bool | int | float | str | Sequence[Json] | Mapping[str, Json] | None"

# These are the session's and the rules' own types, which can't be imported without every game.
Lineup: TypeAlias = Any
Move: TypeAlias = Any
Game: TypeAlias = Any


class SavedGame(NamedTuple):
    """All that is kept of a game. Replaying the moves gives its state."""

    lineup: Lineup
    moves: tuple[Move, ...]


class UnknownGameError(ValueError):
    """It has a game, move or option that this release lacks. A later one may have written it."""


class Codec(Protocol):
    def encode_lineup(self, lineup: Lineup, stored: str = "") -> str: ...

    def encode_move(self, move: Move) -> str: ...

    def decode(self, rows: GameRows) -> tuple[SavedGame, Game]: ...

    def play(self, saved: SavedGame) -> Game: ...


def to_json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"), sort_keys=True)
