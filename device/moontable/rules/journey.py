"""The journey: roll for a moon on the track, and find its other half to land there."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import ClassVar, NamedTuple, Self

from moontable.rules.bot_memory import BotMemory
from moontable.rules.chance import Chance, Rolling, Shuffling, shuffled
from moontable.rules.cutting import Cuts
from moontable.rules.events import Event, Matched, Missed, Moved, Shuffled, Turned
from moontable.rules.game import Events
from moontable.rules.hints import NO_HINT, Hint, Seen, point_out
from moontable.rules.moon_game import MoonGame
from moontable.rules.moves import Flip, Move, Roll, Shuffle, Throw
from moontable.rules.pieces import MOONS, Half
from moontable.rules.view import Shapes, places_of, shapes_at

LAST_MOON = MOONS[-1]


@dataclass(frozen=True)
class Rolled(Event):
    """The die landed, and points at this moon."""

    seconds_to_watch = 1.4

    player: int
    face: int
    target: int


class JourneyView(NamedTuple):
    """The moon that the die points at, once it has been rolled."""

    picks: tuple[Move, ...]
    shapes: Shapes
    target: int | None

    def choose(self, memory: BotMemory) -> Move:
        if self.target is None:
            return Throw()
        return Flip(memory.find(Half(self.target, nose=False), places_of(self.picks), self.shapes))


@dataclass(frozen=True, kw_only=True)
class Journey(MoonGame):
    """A turn is a throw, its roll, and one flip. A score is the moon reached."""

    name = "journey"
    player_counts = range(2, 5)
    contest = True
    move_types = (Cuts, Shuffle, Throw, Roll, Flip)
    option_values: ClassVar = {"die": (6, 3), **MoonGame.option_values}

    die: int = 6

    halves: tuple[Half, ...] = tuple(Half(moon, nose=False) for moon in MOONS)
    landings: tuple[tuple[int, int], ...] = ()  # (player, moon)
    thrown: bool = False
    face: int | None = None
    mixed: bool = False

    @property
    def target(self) -> int | None:
        """The moon that this turn's roll points at."""
        return None if self.face is None else min(self.scores[self.player] + self.face, LAST_MOON)

    @property
    def stuck(self) -> bool:
        return not self.scores[self.player] and self.turns >= 2 * len(self.present)

    @cached_property
    def over(self) -> bool:
        return LAST_MOON in self.scores

    @cached_property
    def scores(self) -> tuple[int, ...]:
        latest = dict(self.landings)
        return tuple(latest.get(player, 0) for player in range(self.players))

    def view(self, player: int, outlines: bool) -> JourneyView:
        picks = self.moves_on_turn(player)
        return JourneyView(picks, shapes_at(self.halves, places_of(picks), outlines), self.target)

    def hint(self, seen: Seen) -> Hint:
        if self.target is None:
            return NO_HINT
        return point_out(Half(self.target, nose=False), seen) or Hint(ruled_out=frozenset(seen))

    def _chance(self) -> Chance | None:
        if not self.mixed:
            return Shuffling(len(self.halves))
        return Rolling(self.die) if self.thrown else None

    def _legal_moves(self) -> tuple[Move, ...]:
        return (Throw(),) if self.face is None else tuple(map(Flip, range(len(self.halves))))

    def _apply(self, move: Move) -> tuple[Self, Events]:
        match move:
            case Shuffle():
                return replace(self, halves=shuffled(self.halves, move), mixed=True), (Shuffled(),)
            case Throw():
                return replace(self, thrown=True), ()
            case Roll(face):
                rolled = replace(self, thrown=False, face=face)
                assert rolled.target is not None
                return rolled, (Rolled(self.player, face, rolled.target),)
        assert isinstance(move, Flip)
        return self._tried(move.place)

    def _tried(self, place: int) -> tuple[Self, Events]:
        half, player = self.halves[place], self.player
        passed_on = replace(self, face=None, turns=self.turns + 1)
        if half.moon != self.target:
            return passed_on, (Turned(place, half), Missed(player, (place,)))
        landed = replace(passed_on, landings=(*self.landings, (player, half.moon)), mixed=False)
        return landed, (Turned(place, half), Matched(player, (place,), half.moon), Moved(player, half.moon))
