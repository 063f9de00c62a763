"""Lineups and moves as the JSON that is stored."""

import json
from collections.abc import Iterable
from typing import Any, NamedTuple

from moontable.rules import Game, Move, moves, replay
from moontable.rules.computer import SKILLS
from moontable.session.lineup import Lineup, Player

# Spelt out, so that renaming a class can't strand a saved game.
MOVES: dict[str, type[Move]] = {
    "shuffle": moves.Shuffle,
    "lots": moves.Lots,
    "roll": moves.Roll,
    "throw": moves.Throw,
    "flip": moves.Flip,
    "pair": moves.Pair,
    "claim": moves.Claim,
    "check": moves.Check,
    "restart": moves.Restart,
    "lay": moves.Lay,
    "draw": moves.Draw,
    "pass": moves.Pass,
}
_NAMES = {kind: name for name, kind in MOVES.items()}
_SEATS = range(6)


class SavedGame(NamedTuple):
    lineup: Lineup
    moves: tuple[Move, ...]


def encode(value: object) -> str:
    return json.dumps(value, separators=(",", ":"), sort_keys=True)


def encode_move(move: Move) -> str:
    return encode({"move": _NAMES[type(move)], **vars(move)})


def encode_lineup(lineup: Lineup) -> str:
    players = [{"seat": p.seat, "little": p.little, "computer": p.bot} for p in lineup.players]
    return encode({"game": lineup.game, "players": players, "options": dict(lineup.options)})


def restore(lineup: str, stored_moves: Iterable[str]) -> tuple[SavedGame, Game]:
    """A stored game, and where its moves lead. Whatever is wrong with it, the error is a ValueError."""
    try:
        saved = SavedGame(_lineup(json.loads(lineup)), tuple(_move(json.loads(m)) for m in stored_moves))
        return saved, replay(saved.lineup.new_game(), saved.moves)
    except Exception as error:  # even a bug in the rules must not stop the table from starting
        raise ValueError(f"{type(error).__name__}: {error}") from error


def _move(fields: dict[str, Any]) -> Move:
    kind = MOVES[fields.pop("move")]
    return kind(**{name: tuple(v) if isinstance(v, list) else v for name, v in fields.items()})  # type: ignore[arg-type]


def _lineup(fields: dict[str, Any]) -> Lineup:
    players = tuple(Player(p["seat"], bool(p["little"]), p["computer"]) for p in fields["players"])
    seats = {player.seat for player in players if type(player.seat) is int and player.seat in _SEATS}
    if len(seats) != len(players) or any(player.bot not in (None, *SKILLS) for player in players):
        raise ValueError(f"these can't be the players: {players}")
    if not all(isinstance(value, int | float | str) for value in fields["options"].values()):
        raise ValueError(f"these can't be the options: {fields['options']}")
    return Lineup(fields["game"], players, fields["options"])
