"""The rally: one child shows a half, and the others race to put a hand on its partner."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from moontable.rules.chance import Chance, DrawingLots, Shuffling, shuffled
from moontable.rules.cutting import Cuts
from moontable.rules.events import Claimed, Event, Matched, Missed, Moved, Shuffled, Turned
from moontable.rules.game import Events
from moontable.rules.moves import Claim, Flip, Lots, Move, Shuffle
from moontable.rules.pieces import HALVES, MOONS, Half
from moontable.rules.race import RaceGame

STEPS = 4


@dataclass(frozen=True)
class Check(Move):
    """Stop searching, and look under the hands."""

    name = "check"


@dataclass(frozen=True)
class Restart(Move):
    """Play this round again, unscored."""

    name = "restart"


@dataclass(frozen=True)
class Restarted(Event):
    """The round is void, and starts again."""


@dataclass(frozen=True, kw_only=True)
class Rally(RaceGame):
    """`player` is the round's starter. Nobody learns whether a hand is right until they are all checked."""

    name = "rally"
    player_counts = range(3, 5)
    move_types = (Cuts, Lots, Shuffle, Flip, Claim, Check, Restart)

    track: tuple[Half, ...] = ()
    shown: int | None = None
    mixed: bool = False

    @property
    def on_show(self) -> Half | None:
        return None if self.shown is None else self.halves[self.shown]

    @cached_property
    def searchers(self) -> tuple[int, ...]:
        """Who may still put a hand down."""
        done = {self.player, *self.away, *(hand.player for hand in self.hands)}
        return () if self.shown is None else tuple(p for p in range(self.players) if p not in done)

    @cached_property
    def over(self) -> bool:
        return STEPS in self.scores

    def automatic_move(self) -> Move | None:
        return Check() if self.hands and not self.searchers else None

    def _chance(self) -> Chance | None:
        if not self.track:
            return DrawingLots(len(MOONS))
        return None if self.mixed else Shuffling(len(self.halves))

    def _legal_moves(self) -> tuple[Move, ...]:
        if self.shown is None:
            return tuple(map(Flip, self.free_places))
        claims = self._claims()
        # With no hand down there is nothing to check: the starter never scores for an empty room.
        return (*claims, Check(), Restart()) if self.hands else (*claims, Restart())

    def _apply(self, move: Move) -> tuple[Self, Events]:
        match move:
            case Lots(first, second):
                track = tuple(half for half in HALVES if half.moon in (MOONS[first], MOONS[second]))
                return replace(self, track=track, halves=tuple(h for h in HALVES if h not in track)), ()
            case Shuffle():
                return replace(self, halves=shuffled(self.halves, move), mixed=True), (Shuffled(),)
            case Flip(place):
                return replace(self, shown=place), (Turned(place, self.halves[place]),)
            case Claim(player, place):
                return replace(self, hands=(*self.hands, move)), (Claimed(player, place),)
            case Restart():
                return self._cleared(), (Restarted(),)
        return self._checked()

    def _checked(self) -> tuple[Self, Events]:
        assert self.shown is not None
        answer = self.answer
        winner = next((hand.player for hand in self.hands if hand.place == answer), self.player)
        events: Events = (
            *(Missed(hand.player, (hand.place,)) for hand in self.hands if hand.place != answer),
            Matched(winner, (self.shown, answer), self.halves[answer].moon, found=winner != self.player),
            Moved(winner, self.scores[winner] + 1),
        )
        scored = replace(self, turns=self.turns + 1, round_winners=(*self.round_winners, winner))
        return scored._cleared(), events

    def _cleared(self) -> Self:
        return replace(self, shown=None, hands=(), mixed=False)
