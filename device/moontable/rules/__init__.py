"""The rules of the games: pure, with no clock or device. The names here are the library interface."""

from moontable.rules.game import Game, IllegalMoveError, Result
from moontable.rules.moves import Move
from moontable.rules.registry import new_game, replay

__all__ = ["Game", "IllegalMoveError", "Move", "Result", "new_game", "replay"]
