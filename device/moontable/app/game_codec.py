"""The store's `Codec`: lineups and moves as the JSON that is stored."""

import json
from collections.abc import Iterable
from dataclasses import asdict, fields
from typing import Any

from moontable.games.registry import GAMES, SCHEMA
from moontable.games.spec import GameSpec
from moontable.rules import Game, Move, replay
from moontable.rules.bot_memory import SKILLS
from moontable.rules.moves import TABLE_MOVES
from moontable.session.lineup import Lineup, Player
from moontable.settings import GameOptions
from moontable.stage.seats import SEATS
from moontable.store.codec import SavedGame, UnknownGameError, to_json
from moontable.store.tables import GameRows, State


def encode_move(move: Move) -> str:
    return to_json({"move": move.name, **vars(move)})


def encode_lineup(lineup: Lineup, stored: str = "") -> str:
    """Of one that is `stored` already, only the players change, since the rest may be a later release's."""
    rest = json.loads(stored) if stored else {"game": lineup.game, "options": asdict(lineup.options)}
    players = [{"seat": p.seat, "little": p.little, "computer": p.bot} for p in lineup.players]
    return to_json(rest | {"players": players})


def play(saved: SavedGame) -> Game:
    return replay(saved.lineup.new_game(), saved.moves)


def decode(rows: GameRows) -> tuple[SavedGame, Game]:
    """A stored game, and where its moves lead, which must be to its end or not, as its state says.

    Whatever is wrong with it, the error is a ValueError.
    """
    try:
        return _decode(json.loads(rows.lineup), map(json.loads, rows.moves), rows.state is State.FINISHED)
    except UnknownGameError:
        raise
    except Exception as error:  # even a bug in the rules must not stop the table from starting
        raise ValueError(f"{type(error).__name__}: {error}") from error


def _decode(lineup: dict[str, Any], moves: Iterable[dict[str, Any]], over: bool) -> tuple[SavedGame, Game]:
    spec = GAMES.get(lineup["game"])
    if spec is None:
        raise UnknownGameError(f"the game {lineup['game']!r}")
    saved = SavedGame(
        Lineup(spec.name, _players(spec, lineup["players"]), _options(spec, lineup["options"])),
        tuple(_move(spec, move) for move in moves),
    )
    try:
        game = play(saved)
        if game.over != over:
            raise ValueError("it is over already" if game.over else "it stops short of its end")
        return saved, game
    except ValueError:
        # An option that was passed over may be the reason.
        if unknown := lineup["options"].keys() - SCHEMA.options_of(spec.name):
            raise UnknownGameError(f"the option {min(unknown)!r}") from None
        raise


def _move(spec: GameSpec, stored: dict[str, Any]) -> Move:
    name = stored.pop("move")
    kinds: tuple[type[Move], ...] = (*spec.rules.move_types, *TABLE_MOVES)
    for kind in kinds:
        if kind.name == name and stored.keys() <= {field.name for field in fields(kind)}:
            return kind(**{key: _frozen(value) for key, value in stored.items()})
    raise UnknownGameError(f"the move {name!r}")


def _frozen(value: object) -> object:
    return tuple(map(_frozen, value)) if isinstance(value, list) else value


def _players(spec: GameSpec, stored: list[dict[str, Any]]) -> tuple[Player, ...]:
    players = tuple(Player(p["seat"], bool(p["little"]), p["computer"]) for p in stored)
    seats = {player.seat for player in players if type(player.seat) is int and 0 <= player.seat < len(SEATS)}
    if not players or len(seats) != len(players):
        raise ValueError(f"these can't be the players: {players}")
    if len(players) not in spec.rules.player_counts:
        raise UnknownGameError(f"{spec.name} for {len(players)}")
    if unknown := {player.bot for player in players} - {None, *SKILLS}:
        raise UnknownGameError(f"the skill {unknown.pop()!r}")
    return players


def _options(spec: GameSpec, stored: dict[str, Any]) -> GameOptions:
    """One that is missing has its default, and one that this release lacks is passed over."""
    settings = SCHEMA.options_of(spec.name)
    known = {name: value for name, value in stored.items() if name in settings}
    for name, value in known.items():
        if not settings[name].kind.allows(value):
            raise UnknownGameError(f"{name} = {value!r}")
    return spec.options(**known)
