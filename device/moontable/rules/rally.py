"""The rally: one child shows a half, and the others race to put a hand on its partner."""

from dataclasses import dataclass, replace
from typing import Self

from moontable.rules.chance import Chance, DrawingLots, Shuffling, shuffled
from moontable.rules.events import Claimed, Matched, Missed, Moved, Restarted, Shuffled, Turned
from moontable.rules.game import Events, Game
from moontable.rules.moves import Check, Claim, Flip, Lots, Move, Restart, Shuffle
from moontable.rules.pieces import HALVES, MOONS, Half

STEPS = 4


@dataclass(frozen=True, kw_only=True)
class Rally(Game):
    """A turn is a round, and `player` is its starter."""

    name = "rally"
    player_counts = range(3, 5)

    halves: tuple[Half, ...] = HALVES
    track: tuple[Half, ...] = ()
    shown: int | None = None
    hands: tuple[Claim, ...] = ()
    round_winners: tuple[int, ...] = ()
    mixed: bool = False

    @property
    def searchers(self) -> tuple[int, ...]:
        """Who may still put a hand down."""
        done = {self.player, *(hand.player for hand in self.hands)}
        return () if self.shown is None else tuple(p for p in range(self.players) if p not in done)

    @property
    def free_places(self) -> tuple[int, ...]:
        taken = {self.shown, *(hand.place for hand in self.hands)}
        return tuple(place for place in range(len(self.halves)) if place not in taken)

    @property
    def needs_outlines(self) -> bool:
        return True

    @property
    def over(self) -> bool:
        return STEPS in self.scores

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(self.round_winners.count(player) for player in range(self.players))

    def _chance(self) -> Chance | None:
        if not self.track:
            return DrawingLots(len(MOONS))
        return None if self.mixed else Shuffling(len(self.halves))

    def _choices(self) -> tuple[Move, ...]:
        if self.shown is None:
            return tuple(map(Flip, self.free_places))
        claims = (Claim(player, place) for player in self.searchers for place in self.free_places)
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
        wanted = self.halves[self.shown].partner
        answer = self.halves.index(wanted)
        winner = next((hand.player for hand in self.hands if hand.place == answer), self.player)
        events: Events = (
            *(Missed(hand.player, (hand.place,)) for hand in self.hands if hand.place != answer),
            Matched(winner, (self.shown, answer), wanted.moon),
            Moved(winner, self.scores[winner] + 1),
        )
        scored = replace(self, turns=self.turns + 1, round_winners=(*self.round_winners, winner))
        return scored._cleared(), events

    def _cleared(self) -> Self:
        return replace(self, shown=None, hands=(), mixed=False)
