"""Peekaboo: lift a cloud, and hope for the yellow half."""

from dataclasses import dataclass, replace
from typing import ClassVar, NamedTuple, Self

from moontable.rules.bot_memory import BotMemory
from moontable.rules.chance import Chance, Shuffling, shuffled
from moontable.rules.events import Matched, Missed, Shuffled, Turned
from moontable.rules.game import Events
from moontable.rules.moon_game import MoonGame
from moontable.rules.moves import Flip, Move, Shuffle
from moontable.rules.pieces import MOONS, Half
from moontable.rules.view import places_of

WANTED = Half(1, nose=True)


class PeekabooView(NamedTuple):
    """Nothing shows but the clouds, so a bot goes by what it remembers."""

    picks: tuple[Move, ...]

    def choose(self, memory: BotMemory) -> Move:
        return Flip(memory.find(WANTED, places_of(self.picks), shapes={}))


@dataclass(frozen=True, kw_only=True)
class Peekaboo(MoonGame):
    """A turn is one flip, and a score is stars."""

    name = "peekaboo"
    player_counts = range(2, 5)
    move_types = (Shuffle, Flip)
    option_values: ClassVar = {"goal": (3, 2)}

    goal: int = 3  # stars

    halves: tuple[Half, ...] = tuple(Half(moon, nose=True) for moon in MOONS)
    finders: tuple[int, ...] = ()
    mixed: bool = False

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(self.finders.count(player) for player in range(self.players))

    @property
    def over(self) -> bool:
        return self.goal in self.scores

    def view(self, player: int, outlines: bool) -> PeekabooView:
        return PeekabooView(self.moves_on_turn(player))

    def _chance(self) -> Chance | None:
        return None if self.mixed else Shuffling(len(self.halves))

    def _legal_moves(self) -> tuple[Move, ...]:
        return tuple(map(Flip, range(len(self.halves))))

    def _apply(self, move: Move) -> tuple[Self, Events]:
        if isinstance(move, Shuffle):
            return replace(self, halves=shuffled(self.halves, move), mixed=True), (Shuffled(),)
        assert isinstance(move, Flip)
        turned = Turned(move.place, self.halves[move.place])
        passed_on = replace(self, turns=self.turns + 1)
        if turned.half != WANTED:
            return passed_on, (turned, Missed(self.player, (move.place,)))
        found = replace(passed_on, finders=(*self.finders, self.player), mixed=False)
        return found, (turned, Matched(self.player, (move.place,), WANTED.moon))
