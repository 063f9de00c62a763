"""What every game has in common."""

import json
from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from random import Random
from typing import Any, ClassVar, NamedTuple, Self

from moontable.rules.chance import Chance
from moontable.rules.estimates import Measure
from moontable.rules.events import Event, StoodUp, Undone
from moontable.rules.hints import NO_HINT, Hint, Seen
from moontable.rules.moves import Leave, Move, Rejoin, Undo
from moontable.rules.thought import Thought
from moontable.rules.view import View

Events = tuple[Event, ...]
UNDO_DEPTH = 200  # moves. One undo more goes back to the start


class IllegalMoveError(ValueError):
    """The rules don't allow that move now."""


class Result(NamedTuple):
    """How a game stands, or how it ended."""

    game: str
    turns: int
    winners: tuple[int, ...]
    scores: tuple[int, ...]

    def line(self) -> str:
        """One line of JSON, as the commands print it."""
        return json.dumps(self._asdict())


@dataclass(frozen=True, kw_only=True)
class Game(ABC):
    """One moment of a game. It is frozen, so a move makes a new one. Players count from 0, and 0 starts."""

    name: ClassVar[str]
    player_counts: ClassVar[range]
    move_types: ClassVar[tuple[type[Move], ...]]  # every kind that it uses, chance included
    takes_turns: ClassVar[bool] = True
    drop_in: ClassVar[bool] = False  # whether a child can join it at any time, so that it needs no bots
    contest: ClassVar[bool] = False  # whether the better player tends to beat the others
    # The fields that a family may choose, each with the values that it allows.
    option_values: ClassVar[dict[str, tuple[bool | int | str, ...]]] = {}
    text_options: ClassVar[tuple[str, ...]] = ()  # those that take any string, which `set_up` checks
    measure: ClassVar[Measure | None] = None  # the skill that its hints stand in for, if not finding halves
    undoable: ClassVar[bool] = False
    outlasts_undo: ClassVar[tuple[str, ...]] = ()  # the fields that an undo leaves as they are

    players: int
    turns: int = 0
    away: frozenset[int] = frozenset()  # the players whose chairs are empty
    skipped: int = 0  # turns of theirs
    extra_turns: int = 0  # those that went to the same player again
    goes_again: bool = False  # whether this turn is one of them
    past: tuple[Self, ...] = field(default=(), repr=False)  # what an undo can go back to, the start first

    def set_up(self) -> Self:
        """The new game, with its options taken in. A ValueError says what is wrong with them."""
        return self

    @property
    def passes(self) -> int:
        """How often play has passed on."""
        return self.turns - self.extra_turns + self.skipped

    @property
    def player(self) -> int:
        """Whose turn it is."""
        return self.passes % self.players

    @property
    def present(self) -> tuple[int, ...]:
        return tuple(player for player in range(self.players) if player not in self.away)

    @property
    def can_spare_a_player(self) -> bool:
        return len(self.present) > self.player_counts[0]

    @property
    def searchers(self) -> tuple[int, ...]:
        """Who is racing the others to move, out of turn."""
        return ()

    @property
    def stuck(self) -> bool:
        """Whether the player whose turn it is seems likely to get nowhere in this whole game."""
        return False

    @property
    def needs_outlines(self) -> bool:
        """Whether face-down halves show their shapes to everyone, whatever the settings say."""
        return False

    @property
    def thought(self) -> Thought[Any] | None:
        """The search that a bot or a hint will need now. The table gets on with it between frames."""
        return None

    @property
    def ease(self) -> int:
        """At the end: 1 if it was too easy for a child alone, and -1 if it was too hard."""
        return 0

    @property
    @abstractmethod
    def over(self) -> bool: ...

    @property
    @abstractmethod
    def scores(self) -> tuple[int, ...]: ...

    @property
    def winners(self) -> tuple[int, ...]:
        return self._scoring(max(self.scores[player] for player in self.present)) if self.over else ()

    def result(self) -> Result:
        return Result(self.name, self.turns, self.winners, self.scores)

    def legal_moves(self) -> tuple[Move, ...]:
        """What the players may do now: nothing while chance is due, or once the game is over."""
        return () if self.over or self.chance_due() else self._legal_moves()

    def moves_on_turn(self, player: int) -> tuple[Move, ...]:
        """The legal moves if it is this player's turn, and otherwise none."""
        return self.legal_moves() if player == self.player else ()

    def mover(self, move: Move) -> int:
        """Who would be making this move."""
        return self.player

    def automatic_move(self) -> Move | None:
        """The legal move that nobody has to choose, because all the players have done their part."""
        return None

    @abstractmethod
    def view(self, player: int, outlines: bool) -> View:
        """All that a bot gets. `outlines` says whether face-down halves show it their shapes."""

    def hint(self, seen: Seen) -> Hint:
        """What the table remembers for a little one whose turn it is."""
        return NO_HINT

    def in_view(self, seen: Seen, outlines: bool) -> Seen:
        """What a hint may use: what has been seen, and any shapes that are showing."""
        return seen

    def evened_chance(self, short: Mapping[int, float], rng: Random) -> Move | None:
        """What the table does in place of the chance that is due.

        `short` has the weaker players, the weakest first, and by how much each is short of a fair score.
        """
        return None

    def chance_due(self) -> Chance | None:
        return None if self.over else self._chance()

    def chance(self, rng: Random) -> Move | None:
        """The shuffle, roll, lots or cuts that the game is waiting for, if it is."""
        chance = self.chance_due()
        return chance.draw(rng) if chance else None

    def apply(self, move: Move) -> tuple[Self, Events]:
        """The game after a move, and what everyone saw happen."""
        if not (isinstance(move, Move) and move.well_formed() and self._is_due(move)):
            raise IllegalMoveError(f"{move!r} is not allowed now in {self.name}")
        if isinstance(move, Leave | Rejoin):
            game = replace(self, away=self.away ^ {move.player})
            events: Events = (StoodUp(move.player),) if isinstance(move, Leave) else ()
        elif isinstance(move, Undo):
            game, events = self._undone(move.moves), (Undone(),)
        else:
            game, events = self._apply(move)
            if self.undoable and game.turns != self.turns:
                kept = self.past[:1] + self.past[1:][1 - UNDO_DEPTH :]
                game = replace(game, past=(*kept, replace(self, past=())))
        while game.away and game.player in game.away:
            game = replace(game, skipped=game.skipped + 1, goes_again=False)
        return game, events

    def _undone(self, moves: int) -> Self:
        kept = {name: getattr(self, name) for name in ("players", "away", *self.outlasts_undo)}
        return replace(self.past[-moves], past=self.past[:-moves], **kept)

    def _turn_ended(self, again: bool) -> Self:
        """With `again`, the same player has an extra turn."""
        return replace(self, turns=self.turns + 1, extra_turns=self.extra_turns + again, goes_again=again)

    def _is_due(self, move: Move) -> bool:
        if self.over:
            return False
        if chance := self.chance_due():
            return chance.allows(move)
        if isinstance(move, Undo):
            return 0 < move.moves <= len(self.past)
        if isinstance(move, Leave):
            return move.player in self.present and self.can_spare_a_player
        return move.player in self.away if isinstance(move, Rejoin) else self._allows(move)

    def _allows(self, move: Move) -> bool:
        """For a game with many legal moves to answer without listing them."""
        return move in self._legal_moves()

    def _scoring(self, score: int) -> tuple[int, ...]:
        return tuple(player for player in self.present if self.scores[player] == score)

    @abstractmethod
    def _chance(self) -> Chance | None:
        """The chance that must fall before anyone can move, if any."""

    @abstractmethod
    def _legal_moves(self) -> tuple[Move, ...]:
        """Asked only while the game is on and no chance is due."""

    @abstractmethod
    def _apply(self, move: Move) -> tuple[Self, Events]:
        """Play a move that is known to be legal."""
