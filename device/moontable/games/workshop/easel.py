"""One moon in the making: its stage, its paint, its face and its cut. It draws nothing."""

import math
from collections.abc import Iterator
from enum import IntEnum
from itertools import islice
from random import Random

from moontable.drawing.own_faces import EYES, MOUTHS
from moontable.drawing.own_moons import own_moon_name
from moontable.games.workshop import doodles
from moontable.games.workshop.painting import Painting
from moontable.rules.lines import length
from moontable.rules.own_moon import OwnMoon
from moontable.rules.scribbles import DOT, Fitted, fitting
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
FINGERS_SECONDS = 10.0  # for so long after a touch, slaps don't hurry a moon on
SCRIBBLE_STEP, LONGEST_SCRIBBLE = 7, 130
# A line is over when its finger has been away for longer than a skip, or has come to rest.
SKIP_SECONDS, REST_SECONDS = 0.35, 2.5
FITTING_SECONDS, PIECES_AT_ONCE = 1 / 60, 2


class Easel:
    def __init__(self, seat: int, moon: OwnMoon, times: float, shown_at: float, rng: Random) -> None:
        """Its pictures are so many `times` a moon's size."""
        self.seat, self.times, self.shown_at = seat, times, shown_at
        self.moon, self.painting = moon, Painting(moon.strokes)
        self.paint = rng.choice(CHOICES[Stage.PAINT][:6])
        self._rng, self._ground = rng, OwnMoon(moon.colour, moon.strokes)
        self._sheet = Sheet(self.ground, times, 0, (), ())
        self.scribble: list[complex] = []  # until it has become a cut
        self.drawn: tuple[complex, ...] = ()  # the one that did, while it settles
        self._fitting: Iterator[Fitted | None] | None = None
        self._fits_at = math.inf
        self._touched_at, self._by_slap = -math.inf, False
        self.saves_at = math.inf
        chosen = sum(part is not None for part in (moon.eyes, moon.mouth, moon.trick))
        self.enter(Stage.CUT if moon.finished else Stage(chosen), shown_at)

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
        self.show, self.show_ends = CutPhase.OVER, math.inf
        self._cut = self.so_far()  # as its halves show it
        if stage in CHOICES and self.chosen is None:
            self.choose(self._rng.choice(CHOICES[stage]))

    @property
    def chosen(self) -> int | None:
        return (self.paint, self.moon.eyes, self.moon.mouth, self.moon.trick)[self.stage]

    @property
    def next_choice(self) -> int:
        choices = CHOICES[self.stage]
        return choices[(choices.index(self.chosen) + 1) % len(choices) if self.chosen in choices else 0]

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

    # By finger.

    def touch(self, now: float) -> None:
        self._touched_at, self.slaps, self.goes_on_at = now, 0, math.inf

    def draw(self, to: complex, now: float) -> bool:
        """Add to the line for the cut. False if that has changed nothing."""
        if self._fitting or (self.scribble and abs(to - self.scribble[-1]) < SCRIBBLE_STEP):
            return False
        self.scribble.append(to)
        self._fits_at = now + REST_SECONDS * (len(self.scribble) < LONGEST_SCRIBBLE)
        return True

    def stop_drawing(self, now: float) -> None:
        if self.scribble:
            self._fits_at = min(self._fits_at, now + SKIP_SECONDS)

    # By button.

    def slap_moves_on(self, now: float) -> bool:
        """A child who never pauses must get there too. And no slap replaces a cut that a finger drew."""
        if self.stage == Stage.CUT and self.moon.corners and not self._by_slap:
            return True
        enough = self.slaps >= SLAPS[self.stage][1] and now >= self.entered_at + SHORTEST_STAGE_SECONDS
        return enough and now >= self._touched_at + FINGERS_SECONDS

    def slap(self, now: float) -> None:
        self.slaps += 1
        if self.stage == Stage.PAINT:
            self._splash()
        elif self.stage == Stage.CUT:
            self.scribble, self._fits_at = doodles.wiggle(self._rng), now
        else:
            self.choose(self.next_choice)
        if self.slaps >= SLAPS[self.stage][0] and now >= self._touched_at + FINGERS_SECONDS:
            self.goes_on_at = now + PAUSE_SECONDS + sum(SHOW_SECONDS[:-1]) * (self.stage == Stage.CUT)

    def _splash(self) -> None:
        self.paint = self.next_choice
        for line in doodles.splash(self._rng):
            for point in line:
                self.painting.move("slap", self.paint, point)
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
        if self.moon.corners and length(self.scribble) < 2 * DOT:  # a poke spoils no cut
            self.scribble, self._fits_at = [], math.inf
            return self._begin(CutPhase.APART, now) if self.show == CutPhase.OVER else None
        self._fitting = self._fitting or fitting(self.scribble)
        self._fits_at = now + FITTING_SECONDS
        if (fitted := next(filter(None, islice(self._fitting, PIECES_AT_ONCE)), None)) is None:
            return None
        self._cut = self.moon = self.moon._replace(corners=fitted.corners)
        self.drawn, self._by_slap = tuple(self.scribble), self.slaps > 0
        self.scribble, self._fitting, self._fits_at = [], None, math.inf
        return self._begin(CutPhase.SETTLING, now)

    def _begin(self, show: CutPhase, now: float) -> CutPhase:
        self.show, self.show_ends = show, now + SHOW_SECONDS[show]
        self.drawn = self.drawn if show == CutPhase.SETTLING else ()
        return show
