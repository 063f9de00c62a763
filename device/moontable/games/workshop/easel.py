"""One moon in the making: its stage, its paint, its face and its cut. It draws nothing."""

import math
from collections.abc import Iterator
from enum import IntEnum
from itertools import islice
from random import Random

from moontable.drawing.new_moons import COLOURS as GROUNDS
from moontable.drawing.own_faces import EYES, MOUTHS
from moontable.drawing.own_moons import own_moon_name
from moontable.games.workshop import doodles
from moontable.games.workshop.painting import COLOURS, Painting
from moontable.rules.cuts import Corners
from moontable.rules.own_moon import OwnMoon
from moontable.rules.scribbles import fitting
from moontable.stage.frame import Sheet, enlarged, sheet_of
from moontable.ui.tricks import FOR_NEW_MOONS


class Stage(IntEnum):
    PAINT = 0
    EYES = 1
    MOUTH = 2
    TRICK = 3
    CUT = 4
    FLYING = 5


class CutPhase(IntEnum):
    """What a new cut is doing."""

    SETTLING = 0
    SNIPPING = 1
    APART = 2
    CLOSING = 3
    OVER = 4


SHOW_SECONDS = (0.6, 1.2, 1.5, 0.5, math.inf)  # the halves' pictures are made during the first two
CHOICES = {
    Stage.PAINT: (0, 1, 2, 3, 5, 6, 7, 9, 8, 10),  # as a rainbow, and then white, brown and black
    Stage.EYES: tuple(range(len(EYES))),
    Stage.MOUTH: tuple(range(len(MOUTHS))),
    Stage.TRICK: tuple(range(len(FOR_NEW_MOONS))),
}
# By stage: after the first number of slaps a pause moves on, and after the second the next slap does.
SLAPS = ((5, 10), (1, 8), (1, 9), (1, 8), (1, 2))
PAUSE_SECONDS, SHORTEST_STAGE_SECONDS = 4.0, 4.0
FINGERS_SECONDS = 10.0  # for so long after a touch, a slap neither chooses nor moves on
SCRIBBLE_STEP, LONGEST_SCRIBBLE = 7, 130
SHORTEST_LINE = 20  # a finger that gets no further from where it landed has made a dot
# A scribble is over when its finger has been away for so long, or has come to rest.
DOT_SECONDS, JOIN_SECONDS, REST_SECONDS = 0.35, 1.0, 2.5
JOIN_WITHIN = 66  # of a line's end
FITTING_SECONDS, PIECES_AT_ONCE = 1 / 60, 2


class Easel:
    def __init__(self, seat: int, moon: OwnMoon, times: float, shown_at: float, rng: Random) -> None:
        """Its pictures are so many `times` a moon's size."""
        self.seat, self.times, self.shown_at = seat, times, shown_at
        self.moon, self.painting = moon, Painting(moon.strokes)
        self.paint = self._splashed = rng.choice(_paints_that_show(moon.colour))
        self._rng, self._ground = rng, OwnMoon(moon.colour, moon.strokes)
        self._sheet = Sheet(self.ground, times, 0, (), ())
        self.scribble: list[complex] = []  # until it has become a cut
        self._landed, self.is_dot = 0j, True
        self.drawn: tuple[complex, ...] = ()  # the one that did, while it settles
        self._fitting: Iterator[Corners | None] | None = None
        self._fits_at = math.inf
        self._touched_at, self._by_slap = -math.inf, False
        self.saves_at = math.inf
        chosen = sum(part is not None for part in (moon.eyes, moon.mouth, moon.trick))
        self.enter(Stage.CUT if moon.finished else Stage(chosen), shown_at)
        self.waits = moon.finished  # for the sky, so the next child's finger must not cut it again

    @property
    def ground(self) -> str:
        """The picture that is painted on."""
        return sheet_of(f"{own_moon_name(self._ground)}-awake", self.times, f"{self.seat}@{self.shown_at}")

    @property
    def halves(self) -> list[str]:
        if self.stage != Stage.CUT or not self.moon.corners:
            return []
        return [enlarged(f"{own_moon_name(self._cut)}-{side}", self.times) for side in ("nose", "hollow")]

    @property
    def sheet(self) -> Sheet:
        if (painting := self.painting).total != self._sheet.total:
            self._sheet = Sheet(*self._sheet[:2], painting.total, tuple(painting.latest), painting.earlier)
        return self._sheet

    @property
    def is_blank(self) -> bool:
        return not self.painting.total and self.moon == OwnMoon(self.moon.colour)

    def so_far(self) -> OwnMoon:
        self.moon = self.moon._replace(strokes=self.painting.strokes())
        return self.moon

    def enter(self, stage: Stage, now: float) -> None:
        """There is always something chosen, so that no child has to."""
        self.stage, self.entered_at, self.slaps, self.goes_on_at = stage, now, 0, math.inf
        self.scribble, self.drawn, self._fitting, self._fits_at = [], (), None, math.inf
        self.show, self.show_ends, self.waits = CutPhase.OVER, math.inf, False
        self._cut = self.so_far()  # as its halves show it
        if stage in CHOICES and self.chosen is None:
            self.choose(self._rng.choice(CHOICES[stage]))

    @property
    def chosen(self) -> int | None:
        return (self.paint, self.moon.eyes, self.moon.mouth, self.moon.trick)[self.stage]

    @property
    def next_choice(self) -> int:
        return _after(self.chosen, CHOICES[self.stage])

    def choose(self, number: int) -> None:
        match self.stage:
            case Stage.PAINT:
                self.paint = number
            case Stage.EYES:
                self.moon = self.moon._replace(eyes=number)
            case Stage.MOUTH:
                self.moon = self.moon._replace(mouth=number)
            case Stage.TRICK:
                self.moon = self.moon._replace(trick=number)

    @property
    def can_go_on(self) -> bool:
        return self.stage < Stage.CUT or (
            self.stage == Stage.CUT and self.moon.finished and not self.scribble
        )

    def is_busy(self, now: float) -> bool:
        cutting = bool(self.scribble) or self.show != CutPhase.OVER
        return cutting or now < self.shown_at or self.stage == Stage.FLYING

    # By finger.

    def touch(self, now: float) -> None:
        self._touched_at, self.slaps, self.goes_on_at = now, 0, math.inf

    def is_in_hand(self, now: float) -> bool:
        return now < self._touched_at + FINGERS_SECONDS

    def ends_near(self, at: complex) -> bool:
        return bool(self.scribble) and not self.is_dot and abs(at - self.scribble[-1]) <= JOIN_WITHIN

    def start_drawing(self, at: complex, now: float) -> None:
        """It carries on a line that ends near by, or else takes the scribble's place."""
        if not self.ends_near(at):
            self.scribble, self.is_dot = [], True
        self._landed, self._fitting = at, None
        self._add(at, now)

    def draw(self, to: complex, now: float) -> bool:
        """Add to the line for the cut. False if that has changed nothing."""
        if self._fitting or abs(to - self.scribble[-1]) < SCRIBBLE_STEP:
            return False
        self.is_dot &= abs(to - self._landed) < SHORTEST_LINE
        self._add(to, now)
        return True

    def _add(self, point: complex, now: float) -> None:
        self.scribble.append(point)
        self._fits_at = now + REST_SECONDS * (len(self.scribble) < LONGEST_SCRIBBLE)

    def stop_drawing(self, now: float) -> None:
        if self.scribble:
            self._fits_at = min(self._fits_at, now + (DOT_SECONDS if self.is_dot else JOIN_SECONDS))

    # By button.

    def slap_moves_on(self, now: float) -> bool:
        """A child who never pauses must get there too. And no slap replaces a cut that a finger drew."""
        if self.is_in_hand(now):
            return False
        if self.stage == Stage.CUT and self.moon.corners and (self.waits or not self._by_slap):
            return True
        return self.slaps >= SLAPS[self.stage][1] and now >= self.entered_at + SHORTEST_STAGE_SECONDS

    def slap(self, now: float) -> None:
        self.slaps += 1
        if self.stage == Stage.PAINT:
            self._splash()
        elif self.stage == Stage.CUT:
            self.scribble, self.is_dot, self._fits_at = doodles.wiggle(self._rng), False, now
        else:
            self.choose(self.next_choice)
        if self.slaps >= SLAPS[self.stage][0] and not self.is_in_hand(now):
            self.goes_on_at = now + PAUSE_SECONDS + sum(SHOW_SECONDS[:-1]) * (self.stage == Stage.CUT)

    def _splash(self) -> None:
        self._splashed = _after(self._splashed, CHOICES[Stage.PAINT])
        for line in doodles.splash(self._rng):
            for point in line:
                self.painting.move("slap", self._splashed, point)
            self.painting.lift("slap")

    # The cut.

    @property
    def next_deadline(self) -> float:
        return min(self._fits_at, self.show_ends)

    def advance(self, now: float) -> CutPhase | None:
        """The part of the show that begins now, if one does."""
        if now >= self.show_ends:
            return self._begin(CutPhase(self.show + 1), now)
        if now < self._fits_at:
            return None
        if self.moon.corners and self.is_dot:  # a poke spoils no cut
            self.scribble, self._fits_at = [], math.inf
            return self._begin(CutPhase.APART, now) if self.show == CutPhase.OVER else None
        self._fitting = self._fitting or fitting(self.scribble)
        self._fits_at = now + FITTING_SECONDS
        if (corners := next(filter(None, islice(self._fitting, PIECES_AT_ONCE)), None)) is None:
            return None
        self._cut = self.moon = self.moon._replace(corners=corners)
        self.drawn, self._by_slap = tuple(self.scribble), self.slaps > 0
        self.scribble, self._fitting, self._fits_at = [], None, math.inf
        return self._begin(CutPhase.SETTLING, now)

    def _begin(self, show: CutPhase, now: float) -> CutPhase:
        self.show, self.show_ends = show, now + SHOW_SECONDS[show]
        self.drawn = self.drawn if show == CutPhase.SETTLING else ()
        return show


def _after(chosen: int | None, choices: tuple[int, ...]) -> int:
    return choices[(choices.index(chosen) + 1) % len(choices) if chosen in choices else 0]


def _paints_that_show(colour: int) -> list[int]:
    """The three of the rainbow that are least like a moon's ground."""
    ground = bytes.fromhex(GROUNDS[colour % len(GROUNDS)][1:])
    return sorted(CHOICES[Stage.PAINT][:6], key=lambda paint: math.dist(COLOURS[paint], ground))[-3:]
