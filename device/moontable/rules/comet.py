"""The comet: the table shows a nose, and everyone races for its hollow."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random
from typing import ClassVar, Self

from moontable.rules.chance import Chance, Dealing, Rolling, Shuffling, shuffled
from moontable.rules.cutting import ALIKE, DIFFERENT, Cuts, Cutting
from moontable.rules.events import Claimed, Event, Matched, Missed, NosesDealt
from moontable.rules.game import Events
from moontable.rules.moves import Claim, Deal, Move, Roll, Shuffle
from moontable.rules.own_moon import OwnMoon
from moontable.rules.pieces import Design, Half
from moontable.rules.race import RaceGame

MOONS_A_ROUND = 8
# By round: how much more alike the cuts are than at the start.
GROWTH = (0, 0, 0, 1, 1, 1, 1, 2, 2, 2)
ROUNDS = len(GROWTH)
OWN_EVERY = 4  # rounds from one of the children's own moons to the next
# With own noses, the last four moons stand out, and the first four are this much more alike than usual.
ODD_MOONS, LOOK_ALIKE = 4, 3
TOO_EASY, TOO_HARD = 9, 5  # moons, for a child alone


@dataclass(frozen=True)
class TimeUp(Move):
    """The round ends with the moon not found."""

    name = "time-up"


@dataclass(frozen=True)
class SwitchNoses(Move):
    """Before a round is cut, the table changes from one nose for all to a nose each, or back."""

    name = "switch-noses"


@dataclass(frozen=True)
class Escaped(Event):
    """Nobody found the half, which lay here."""

    place: int


@dataclass(frozen=True, kw_only=True)
class Comet(RaceGame):
    """Each round has new cuts. A hand is checked at once, so `hands` holds only the wrong ones."""

    name = "comet"
    player_counts = range(1, 7)
    move_types = (Cuts, Roll, Shuffle, Deal, Claim, TimeUp, SwitchNoses)
    evened_by_waiting = False
    takes_turns = False
    option_values: ClassVar = {"step": (1, 2, 3, 4, 5), "own_noses": (False, True)}

    step: int = 3  # of the dial

    own_noses: bool = False
    moons: int = MOONS_A_ROUND
    halves: tuple[Half, ...] = tuple(Half(place + 1, nose=False) for place in range(MOONS_A_ROUND))
    mixed: bool = False
    sought: tuple[int, ...] = ()  # each player's moon
    prizes: tuple[Design | OwnMoon, ...] = ()  # each round's moon, whether or not it was won

    @property
    def cutting(self) -> Cutting:
        return self.cutting_in(self.turns)

    def cutting_in(self, turn: int) -> Cutting:
        likeness = self.step - 1 + GROWTH[min(turn, ROUNDS - 1)]
        if self.own_noses:
            return Cutting(self.moons, min(likeness + LOOK_ALIKE, ALIKE), odd=ODD_MOONS)
        return Cutting(self.moons, likeness)

    @property
    def open_to_own(self) -> tuple[int, ...]:
        """Of any other, only an outline would be seen."""
        return self.sought[:1]

    @property
    def own_wanted(self) -> int:
        return int(OWN_EVERY * sum(isinstance(prize, OwnMoon) for prize in self.prizes) <= self.turns)

    def has_had(self, moon: OwnMoon) -> bool:
        return moon in self.prizes

    @property
    def on_show(self) -> Half | None:
        return self.shown_to(self.present[0])

    def shown_to(self, player: int) -> Half | None:
        return Half(self.sought[player], nose=True) if self.sought else None

    def likeness_for(self, player: int) -> int:
        stands_out = self.sought[player] > self.moons - self.cutting.odd
        return DIFFERENT if stands_out else self.cutting.likeness

    @cached_property
    def free_places(self) -> tuple[int, ...]:
        """With own noses, one child's wrong half may be another's right one."""
        taken = set() if self.own_noses else {hand.place for hand in self.hands}
        return tuple(place for place in range(self.moons) if place not in taken)

    @cached_property
    def searchers(self) -> tuple[int, ...]:
        out = {hand.player for hand in self.hands}
        return tuple(player for player in self.present if player not in out) if self.sought else ()

    @cached_property
    def over(self) -> bool:
        return self.turns == ROUNDS

    @property
    def winners(self) -> tuple[int, ...]:
        return super().winners if any(self.scores) else ()

    def evened_chance(self, short: Mapping[int, float], rng: Random) -> Move | None:
        """The weaker children get the moons that stand out, and the rest look-alikes if need be."""
        if not self.designs and self.own_noses != bool(short):
            return SwitchNoses()
        if not isinstance(self.chance_due(), Dealing):
            return None
        moons = list(range(1, self.moons + 1))
        alike, odd = moons[:-ODD_MOONS], moons[-ODD_MOONS:]
        rng.shuffle(alike)
        rng.shuffle(odd)
        moons = [*odd, *alike]
        spared = () if max(short.values()) > 0 else self.present
        dealt = {player: moons.pop(0) for player in dict.fromkeys((*short, *spared))}
        dealt |= {player: moons.pop() for player in (*self.present, *self.away) if player not in dealt}
        return Deal(tuple(dealt[player] for player in range(self.players)))

    @property
    def ease(self) -> int:
        return (self.scores[0] >= TOO_EASY) - (self.scores[0] <= TOO_HARD)

    def _chance(self) -> Chance | None:
        if self.sought:
            return None
        if not self.own_noses:
            return Rolling(self.moons)
        return Dealing(self.players, self.moons) if self.mixed else Shuffling(self.moons)

    def _is_due(self, move: Move) -> bool:
        return not self.designs if type(move) is SwitchNoses else super()._is_due(move)

    def _legal_moves(self) -> tuple[Move, ...]:
        return (*self._claims(), TimeUp())

    def _apply(self, move: Move) -> tuple[Self, Events]:
        match move:
            case Roll(face):
                return replace(self, sought=(face,) * self.players), ()
            case SwitchNoses():
                return replace(self, own_noses=not self.own_noses), ()
            case Shuffle():
                return replace(self, halves=shuffled(self.halves, move), mixed=True), ()
            case Deal(moons):
                dealt = replace(self, sought=moons)
                return dealt, (NosesDealt(tuple(map(dealt.likeness_for, range(self.players)))),)
            case Claim(player, place) if place == self.answer_for(player):
                found = Matched(player, (place,), self.halves[place].moon)
                return self._won_by(player), (Claimed(player, place), found)
            case Claim(player, place):
                out, events = (
                    replace(self, hands=(*self.hands, move)),
                    (Claimed(player, place), Missed(player, (place,))),
                )
                return (
                    (out, events) if out.searchers else (self._won_by(None), (*events, Escaped(self.answer)))
                )
        return self._won_by(None), (Escaped(self.answer),)

    def _won_by(self, winner: int | None) -> Self:
        moon, is_last = self.sought[winner or 0], self.turns + 1 == ROUNDS
        return replace(
            self,
            turns=self.turns + 1,
            round_winners=(*self.round_winners, winner),
            prizes=(*self.prizes, dict(self.own).get(moon) or self.designs[moon - 1]),
            designs=self.designs if is_last else (),
            own=self.own if is_last else (),
            mixed=False,
            sought=(),
            hands=(),
        )
