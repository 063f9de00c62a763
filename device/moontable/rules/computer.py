"""How the table's computer follows a child who plays against it alone."""

from collections.abc import Collection

from moontable.rules.bot_memory import RUNGS
from moontable.rules.game import Game

# The same both ways and for ever, so a game that is lost on purpose buys one win at most.
STEP = 0.25


def computer_level(skill: str, shift: float) -> float:
    """`shift` is how far it has moved from the skill that the settings name."""
    return max(0.0, min(RUNGS.index(skill) + shift, len(RUNGS) - 1))


def shift_after(game: Game, children: Collection[int], skill: str, shift: float) -> float:
    """Up when a child alone has won, and down when they have lost, so that they win half of the time."""
    if not game.contest or len(children) != 1 or len(game.present) == 1:
        return shift
    child_won = not set(children).isdisjoint(game.winners)
    way = -1 if not child_won else 1 if len(game.winners) == 1 else 0
    moved = computer_level(skill, shift) + STEP * way
    return computer_level(skill, moved - RUNGS.index(skill)) - RUNGS.index(skill)
