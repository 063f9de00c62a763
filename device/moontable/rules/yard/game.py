"""The yard's rules."""

from dataclasses import dataclass, replace
from functools import cache, lru_cache
from typing import ClassVar, NamedTuple, Self

from moontable.rules.bot_memory import BotMemory
from moontable.rules.chance import Chance, Picking
from moontable.rules.events import Event
from moontable.rules.game import Events, Game
from moontable.rules.moves import ChanceMove, Move
from moontable.rules.thought import Thought
from moontable.rules.yard.board import Machine, Parking, Places, read_layout
from moontable.rules.yard.search import Distances, best_slide, distances, fewest_moves
from moontable.rules.yard.stock import STEPS, stock

HINTED_SHARE = 1 / 3  # of its fewest moves, from which a puzzle was too hard
PATIENCE = 12  # the moves that a bot wastes before it does as a hint would tell it


@dataclass(frozen=True)
class Park(ChanceMove):
    """The puzzle that chance picked. It is all here, so a saved game needs neither the stock nor a search."""

    name = "park"

    layout: str
    fewest: int

    def well_formed(self) -> bool:
        if type(self.layout) is not str or type(self.fewest) is not int:
            return False
        try:
            return self.fewest > 0 and not read_layout(self.layout).solved
        except ValueError:
            return False


@dataclass(frozen=True)
class Drive(Move):
    """Slide a machine along its lane, until its first square is at this place."""

    name = "drive"

    machine: int
    place: int


@dataclass(frozen=True)
class TakeHint(Move):
    """The children ask for the next move. The table alone makes this move."""

    name = "take-hint"


@dataclass(frozen=True)
class Driven(Event):
    """A machine slid from one place in its lane to another."""

    machine: int
    start: int
    end: int


@dataclass(frozen=True)
class Hinted(Event):
    """Everyone is shown the next move of a shortest way."""

    __match_args__ = ("move",)

    asked_in: "Yard"

    @property
    def move(self) -> Drive:
        """It is looked for only now, so a saved game replays with no search."""
        return self.asked_in.next_slide


class YardView(NamedTuple):
    """Nothing is hidden, so a bot's skill is only how often it sees the right move."""

    picks: tuple[Move, ...]
    right: Drive | None

    def choose(self, memory: BotMemory) -> Move:
        sees = memory.happens(memory.skill.plans) or memory.happens(memory.skill.spots)
        return self.right if self.right and sees else memory.rng.choice(self.picks)


@cache
def _picking(step: int) -> Picking:
    return Picking(tuple(Park(*puzzle) for puzzle in stock() if puzzle.fewest in STEPS[step]))


@lru_cache(maxsize=1)
def _thought(start: Parking) -> Thought[Distances]:
    return Thought(distances(start))


@dataclass(frozen=True, kw_only=True)
class Yard(Game):
    """Everyone helps, and everyone wins. A turn is a slide, and every score is the puzzle's fewest moves."""

    name = "yard"
    player_counts = range(1, 7)
    move_types = (Park, Drive, TakeHint)
    takes_turns = False
    drop_in = True
    undoable = True
    outlasts_undo = ("hints",)
    option_values: ClassVar = {"step": tuple(STEPS)}
    text_options = ("layout",)

    step: int = 2
    layout: str | None = None  # a puzzle of the caller's own, in place of chance's
    machines: tuple[Machine, ...] = ()  # the lorry first
    start: Places = ()
    places: Places = ()
    fewest: int = 0
    hints: int = 0

    def set_up(self) -> Self:
        if self.layout is None:
            return self
        parking = read_layout(self.layout)
        return self._with_puzzle(parking, fewest_moves(parking))

    @property
    def parking(self) -> Parking:
        return Parking(self.machines, self.places)

    def reach(self, machine: int) -> range:
        """The places that a machine can slide to now, its own included."""
        return self.parking.reach(machine)

    @property
    def thought(self) -> Thought[Distances] | None:
        return _thought(Parking(self.machines, self.start)) if self.machines and not self.over else None

    @property
    def next_slide(self) -> Drive:
        """The next move of a shortest way from here."""
        if not (self.thought and self.thought.answer):
            raise ValueError("there is no way out to show")
        return Drive(*best_slide(self.parking, self.thought.answer))

    @property
    def over(self) -> bool:
        return bool(self.machines) and self.parking.solved

    @property
    def golden(self) -> bool:
        return self.over and self.turns == self.fewest and not self.hints

    @property
    def ease(self) -> int:
        if self.hints:
            return -1 if self.hints >= max(2, self.fewest * HINTED_SHARE) else 0
        return 1 if self.over and self.turns <= 2 * self.fewest else 0

    @property
    def scores(self) -> tuple[int, ...]:
        return (self.fewest,) * self.players

    def view(self, player: int, outlines: bool) -> YardView:
        if not (picks := self.legal_moves()):
            return YardView((), None)
        right = self.next_slide
        return YardView((right,) if self.turns >= self.fewest + PATIENCE else picks, right)

    def _chance(self) -> Chance | None:
        return None if self.machines else _picking(self.step)

    def _legal_moves(self) -> tuple[Drive, ...]:
        return tuple(Drive(*slide) for slide in self.parking.slides())

    def _allows(self, move: Move) -> bool:
        if type(move) is not Drive:
            return type(move) is TakeHint
        return (
            move.machine in range(len(self.machines))
            and move.place != self.places[move.machine]
            and move.place in self.reach(move.machine)
        )

    def _apply(self, move: Move) -> tuple[Self, Events]:
        if isinstance(move, Park):
            return self._with_puzzle(read_layout(move.layout), move.fewest), ()
        if isinstance(move, TakeHint):
            return replace(self, hints=self.hints + 1), (Hinted(self),)
        assert isinstance(move, Drive)
        places = self.parking.moved(move.machine, move.place).places
        driven = Driven(move.machine, self.places[move.machine], move.place)
        return replace(self, places=places, turns=self.turns + 1), (driven,)

    def _with_puzzle(self, parking: Parking, fewest: int) -> Self:
        return replace(
            self, machines=parking.machines, start=parking.places, places=parking.places, fewest=fewest
        )
