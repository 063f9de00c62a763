"""The games box: which games there are, and how to start or replay one."""

from collections.abc import Iterable

from moontable.rules.domino import Domino
from moontable.rules.game import Game
from moontable.rules.journey import Journey
from moontable.rules.memory import Memory
from moontable.rules.moves import Move
from moontable.rules.rally import Rally
from moontable.rules.warmup import Warmup

_ALL: tuple[type[Game], ...] = (Warmup, Memory, Journey, Rally, Domino)
GAMES = {game.name: game for game in _ALL}


def new_game(name: str, players: int, **options: bool | int) -> Game:
    """A game before its first shuffle. A ValueError says what is allowed."""
    if name not in GAMES:
        raise ValueError(f"there is no game called {name!r}; choose from {', '.join(GAMES)}")
    game = GAMES[name]
    counts = game.player_counts
    if type(players) is not int or players not in counts:
        raise ValueError(f"{name} is for {counts[0]} to {counts[-1]} players, not {players!r}")
    for option, value in options.items():
        if option not in game.options:
            raise ValueError(f"{name} has no option {option!r}; it has {', '.join(game.options) or 'none'}")
        if not isinstance(value, int) or value not in game.options[option]:
            raise ValueError(f"{option} is {' or '.join(map(str, game.options[option]))}, not {value!r}")
    return game(players=players, **options)


def replay(game: Game, moves: Iterable[Move]) -> Game:
    """The game after these moves, chance included."""
    for move in moves:
        game, _ = game.apply(move)
    return game
