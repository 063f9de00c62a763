"""Turning over two halves to see if they make a moon, which memory and the sunrise share."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple, Self

from moontable.rules.bot_memory import BotMemory
from moontable.rules.chance import Chance, Shuffling, shuffled
from moontable.rules.cutting import Cuts
from moontable.rules.events import Matched, Missed, Shuffled, Turned
from moontable.rules.game import Events
from moontable.rules.hints import NO_HINT, Hint, Seen, point_out
from moontable.rules.moon_game import MoonGame
from moontable.rules.moves import Flip, Move, Shuffle
from moontable.rules.pieces import Half
from moontable.rules.view import Shapes, places_of, shapes_at


class PairsView(NamedTuple):
    """The half that is face up, if one is, and the moons that have been won."""

    picks: tuple[Move, ...]
    shapes: Shapes
    face_up: Half | None
    moons_won: frozenset[int]

    def choose(self, memory: BotMemory) -> Move:
        places = places_of(self.picks)
        if self.face_up:
            return Flip(memory.find(self.face_up.partner, places, self.shapes))
        known = memory.remembered(places)
        for place, half in known.items():
            if half.partner in known.values():
                return Flip(place)
        if self.shapes and memory.happens(memory.skill.spots):
            known.update(self.shapes)
        decoys = {place for place, half in known.items() if half.moon in self.moons_won}
        return Flip(memory.guess([place for place in places if place not in decoys] or places))


@dataclass(frozen=True, kw_only=True)
class PairsGame(MoonGame):
    """A turn is two flips."""

    move_types = (Cuts, Shuffle, Flip)

    won: tuple[tuple[int, int], ...] = ()  # (player, place), in the order that they were won
    whole: tuple[int, ...] = ()  # the moons that have been made, in that order
    turned: int | None = None
    mixed: bool = False

    @cached_property
    def places(self) -> tuple[int, ...]:
        """Where a half still lies."""
        gone = {place for _, place in self.won}
        return tuple(place for place in range(len(self.halves)) if place not in gone)

    @cached_property
    def over(self) -> bool:
        return len(self.whole) == self.moons

    def view(self, player: int, outlines: bool) -> PairsView:
        return PairsView(
            self.moves_on_turn(player),
            shapes_at(self.halves, self.places, outlines),
            None if self.turned is None else self.halves[self.turned],
            frozenset(self.whole),
        )

    def hint(self, seen: Seen) -> Hint:
        lying = {place: seen[place] for place in self.places if place in seen}
        if self.turned is not None:
            return point_out(self.halves[self.turned].partner, lying) or NO_HINT
        return next((Hint(place) for place, half in lying.items() if half.partner in lying.values()), NO_HINT)

    def _chance(self) -> Chance | None:
        return None if self.mixed else Shuffling(len(self.places))

    def _legal_moves(self) -> tuple[Move, ...]:
        return tuple(Flip(place) for place in self.places if place != self.turned)

    def _allows(self, move: Move) -> bool:
        return type(move) is Flip and move.place in self.places and move.place != self.turned

    def _apply(self, move: Move) -> tuple[Self, Events]:
        if isinstance(move, Shuffle):
            return self._shuffled(move), (Shuffled(),)
        assert isinstance(move, Flip)
        half = self.halves[move.place]
        turned = Turned(move.place, half)
        if self.turned is None:
            return replace(self, turned=move.place), (turned,)
        places = (self.turned, move.place)
        passed_on = replace(self, turned=None, turns=self.turns + 1)
        if self.halves[self.turned] != half.partner:
            return passed_on, (turned, Missed(self.player, places))
        won = self.won + tuple((self.player, place) for place in self._kept(places))
        return replace(passed_on, won=won, whole=(*self.whole, half.moon)), (
            turned,
            Matched(self.player, places, half.moon),
        )

    def _kept(self, pair: tuple[int, int]) -> tuple[int, ...]:
        return pair

    def _shuffled(self, shuffle: Shuffle) -> Self:
        source = dict(zip(self.places, shuffled(self.places, shuffle), strict=True))
        halves = tuple(self.halves[source.get(place, place)] for place in range(len(self.halves)))
        return replace(self, halves=halves, mixed=True)
