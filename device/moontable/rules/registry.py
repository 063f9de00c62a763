"""The list of every game's rules, and how to start or replay a game."""

from collections.abc import Iterable
from pkgutil import resolve_name
from typing import Any, cast

from moontable.rules.game import Game
from moontable.rules.moves import Move

_CLASSES = (
    "moontable.rules.warmup:Warmup",
    "moontable.rules.memory:Memory",
    "moontable.rules.journey:Journey",
    "moontable.rules.rally:Rally",
    "moontable.rules.domino:Domino",
    "moontable.rules.comet:Comet",
    "moontable.rules.sunrise:Sunrise",
    "moontable.rules.party:Party",
    "moontable.rules.stars:Stars",
    "moontable.rules.yard:Yard",
)

RULES: dict[str, type[Game]] = {game.name: game for game in map(resolve_name, _CLASSES)}


def new_game(name: str, players: int, **options: bool | int | str) -> Game:
    """A game before its first shuffle. A ValueError says what is allowed."""
    if name not in RULES:
        raise ValueError(f"there is no game called {name!r}; choose from {', '.join(RULES)}")
    game = RULES[name]
    counts = game.player_counts
    if type(players) is not int or players not in counts:
        raise ValueError(f"{name} is for {counts[0]} to {counts[-1]} players, not {players!r}")
    for option, value in options.items():
        if option in game.text_options:
            if not isinstance(value, str):
                raise ValueError(f"{option} is a string, not {value!r}")
            continue
        if option not in game.option_values:
            known = ", ".join((*game.option_values, *game.text_options)) or "none"
            raise ValueError(f"{name} has no option {option!r}; it has {known}")
        allowed = game.option_values[option]
        if not isinstance(value, int | str) or value not in allowed:
            listed = f"{allowed[0]} to {allowed[-1]}" if len(allowed) > 3 else " or ".join(map(str, allowed))
            raise ValueError(f"{option} is {listed}, not {value!r}")
    return game(players=players, **cast(dict[str, Any], options)).set_up()


def replay(game: Game, moves: Iterable[Move]) -> Game:
    """The game after these moves, chance included."""
    for move in moves:
        game, _ = game.apply(move)
    return game
