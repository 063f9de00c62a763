"""Stars: dots and boxes. Whoever draws a box's fourth side wins it, and draws again."""

from dataclasses import dataclass, replace
from typing import ClassVar, NamedTuple, Self

from moontable.rules.bot_memory import SKILLS, BotMemory
from moontable.rules.estimates import THINKING
from moontable.rules.events import Event
from moontable.rules.game import Events, Game
from moontable.rules.hints import Hint, Seen
from moontable.rules.moves import Move, Pick
from moontable.rules.stars.grid import GRIDS, Grid
from moontable.rules.stars.tactics import best_lines, plain_lines
from moontable.rules.thought import Thought

AWAKE = SKILLS["awake"]


@dataclass(frozen=True)
class Join(Pick):
    """Draw the line with this number."""

    name = "join"


@dataclass(frozen=True)
class Joined(Event):
    """A line was drawn, and won these boxes."""

    player: int
    line: int
    boxes: tuple[int, ...]


class StarsView(NamedTuple):
    """Nothing is hidden. An awake player sees every box and third side, and a sharper one thinks ahead."""

    picks: tuple[Move, ...]
    game: "Stars"

    def choose(self, memory: BotMemory) -> Move:
        grid, drawn, skill = self.game.grid, self.game.drawn, memory.skill
        if memory.happens((skill.plans - AWAKE.plans) / (1 - AWAKE.plans)):
            return Join(memory.rng.choice(self.game.thought.answer))
        closing = grid.closing(drawn) if memory.happens(skill.spots / AWAKE.spots) else []
        safe = grid.safe(drawn) if memory.happens(skill.plans / AWAKE.plans) else []
        return Join(memory.rng.choice(closing or safe or grid.open_lines(drawn)))


@dataclass(frozen=True, kw_only=True)
class Stars(Game):
    """A turn is a line, and a score is boxes."""

    name = "stars"
    player_counts = range(2, 5)
    move_types = (Join,)
    contest = True
    measure = THINKING
    option_values: ClassVar = {"step": (1, 2, 3, 4, 5)}

    step: int = 3

    drawn: int = 0  # a bit for each line
    joins: tuple[Joined, ...] = ()  # in the order of play

    @property
    def grid(self) -> Grid:
        return GRIDS[self.step - 1]

    @property
    def over(self) -> bool:
        return self.drawn == self.grid.full

    @property
    def owners(self) -> dict[int, int]:
        """Of the boxes that are won, in that order."""
        return {box: join.player for join in self.joins for box in join.boxes}

    @property
    def scores(self) -> tuple[int, ...]:
        owners = list(self.owners.values())
        return tuple(map(owners.count, range(self.players)))

    @property
    def thought(self) -> Thought[list[int]]:
        return best_lines(self.grid, self.drawn, len(self.present) == 2)

    def view(self, player: int, outlines: bool) -> StarsView:
        return StarsView(self.moves_on_turn(player), self)

    def hint(self, seen: Seen) -> Hint:
        good = plain_lines(self.grid, self.drawn)
        return Hint(ruled_out=frozenset(self.grid.open_lines(self.drawn)).difference(good))

    def _chance(self) -> None:
        return None

    def _legal_moves(self) -> tuple[Move, ...]:
        return tuple(map(Join, self.grid.open_lines(self.drawn)))

    def _apply(self, move: Move) -> tuple[Self, Events]:
        assert isinstance(move, Join)
        join = Joined(self.player, move.place, tuple(self.grid.closed_by(self.drawn, move.place)))
        game = replace(self, drawn=self.drawn | 1 << move.place, joins=(*self.joins, join))
        return game._turn_ended(again=bool(join.boxes)), (join,)
