"""Memory: turn over two halves, and keep them if they make a moon."""

from dataclasses import dataclass, replace
from typing import ClassVar, NamedTuple, Self

from moontable.rules.bot_memory import BotMemory
from moontable.rules.chance import Chance, Shuffling, shuffled
from moontable.rules.events import Matched, Missed, Shuffled, Turned
from moontable.rules.game import Events, Game
from moontable.rules.hints import NO_HINT, Hint, Seen, point_out
from moontable.rules.moves import Flip, Move, Shuffle
from moontable.rules.pieces import HALVES, MOONS, Half
from moontable.rules.view import Shapes, flip_places, shapes_at


class MemoryView(NamedTuple):
    """The half that is face up, if one is, and the moons that have been won."""

    picks: tuple[Move, ...]
    shapes: Shapes
    face_up: Half | None
    moons_won: frozenset[int]

    def choose(self, memory: BotMemory) -> Move:
        places = flip_places(self.picks)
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
class Memory(Game):
    """Each player's tower is the halves that they have won. A turn is two flips."""

    name = "memory"
    player_counts = range(2, 5)
    move_types = (Shuffle, Flip)
    option_values: ClassVar = {"keep_one": (False, True), "reshuffle": (False, True)}

    keep_one: bool = False
    reshuffle: bool = False

    halves: tuple[Half, ...] = HALVES
    won: tuple[tuple[int, int], ...] = ()  # (player, place), in the order that they were won
    turned: int | None = None
    mixed: bool = False

    @property
    def places(self) -> tuple[int, ...]:
        """Where a half still lies."""
        gone = {place for _, place in self.won}
        return tuple(place for place in range(len(self.halves)) if place not in gone)

    @property
    def needs_outlines(self) -> bool:
        return self.reshuffle

    @property
    def over(self) -> bool:
        return len({self.halves[place].moon for _, place in self.won}) == len(MOONS)

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(len(self.tower(player)) for player in range(self.players))

    def tower(self, player: int) -> tuple[int, ...]:
        """The places of the halves that a player has won."""
        return tuple(place for owner, place in self.won if owner == player)

    def view(self, player: int, outlines: bool) -> MemoryView:
        return MemoryView(
            self.moves_on_turn(player),
            shapes_at(self.halves, self.places, outlines),
            None if self.turned is None else self.halves[self.turned],
            frozenset(self.halves[place].moon for _, place in self.won),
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

    def _apply(self, move: Move) -> tuple[Self, Events]:
        if isinstance(move, Shuffle):
            return self._shuffled(move), (Shuffled(),)
        assert isinstance(move, Flip)
        half = self.halves[move.place]
        turned = Turned(move.place, half)
        if self.turned is None:
            return replace(self, turned=move.place), (turned,)
        places = (self.turned, move.place)
        passed_on = replace(self, turned=None, turns=self.turns + 1, mixed=not self.reshuffle)
        if self.halves[self.turned] != half.partner:
            return passed_on, (turned, Missed(self.player, places))
        kept = places[:1] if self.keep_one else places
        won = self.won + tuple((self.player, place) for place in kept)
        return replace(passed_on, won=won), (turned, Matched(self.player, places, half.moon))

    def _shuffled(self, shuffle: Shuffle) -> Self:
        source = dict(zip(self.places, shuffled(self.places, shuffle), strict=True))
        halves = tuple(self.halves[source.get(place, place)] for place in range(len(self.halves)))
        return replace(self, halves=halves, mixed=True)
