"""New moons. Each is tried against all the others, so that no wrong pair of halves comes near to fitting."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import pairwise, repeat
from operator import attrgetter, sub
from random import Random
from typing import NamedTuple

from moontable.rules.cuts import CLASSIC_CUTS, Cut, bends, rounded_cut, trace
from moontable.rules.moves import ChanceMove, Move
from moontable.rules.noses import NOSES, PLAIN_NOSES, PRONGS, Nose, corners_of
from moontable.rules.pieces import COLOUR_COUNT, FINERY_COUNT, MARK_COUNT, Design

# By likeness: with their rims lined up, two wrong halves gape or overlap by this much, mirrored or not.
MARGINS = (23, 22, 21, 21, 20, 19, 18)
DIFFERENT, NEW, ALIKE = 0, 1, len(MARGINS) - 1
FIRST_FAMILY = 3  # from this likeness on, the moons of a set share a pattern
TRACE_STEP = 8
TRACE_ERROR = 0.9  # the most that points so far apart can add to a margin
MOST_TRIES = 80  # at one moon, before the whole set is begun again
SPAN = 128  # of the seam, between the eye and the mouth
PRONG_LENGTHS = (-22, 0, 22, 42, 62, 82)


@dataclass(frozen=True)
class Cuts(ChanceMove):
    """The new moons, as shapes and not as a seed, so that any later release shows the same."""

    name = "cuts"

    moons: tuple[Design, ...]

    def well_formed(self) -> bool:
        return isinstance(self.moons, tuple) and all(map(Design.well_formed, self.moons))


class Cutting(NamedTuple):
    """This many moons are to be cut, to lie beside the first `friends` of the classic seven.

    The last `odd` of them stand out, however alike the rest are.
    """

    moons: int
    likeness: int
    friends: int = 0
    odd: int = 0

    def draw(self, rng: Random) -> Cuts:
        return next(filter(None, self.work(rng)))

    def allows(self, move: Move) -> bool:
        return isinstance(move, Cuts) and len(move.moons) == self.moons

    def work(self, rng: Random) -> Iterator[Cuts | None]:
        """None after each try, so that the work can be spread over spare moments, and at last the move."""
        shapes: list[Sequence[Nose]] = []
        family, odd_sketch = self.moons - self.odd, _SKETCHERS[DIFFERENT](rng)
        while len(shapes) < self.moons:
            sketch, shapes, tries = _SKETCHERS[self.likeness](rng), [], 0
            edges = [Profile.of(cut) for cut in CLASSIC_CUTS[: self.friends]]
            while len(shapes) < self.moons and tries < MOST_TRIES:
                is_odd, tries = len(shapes) >= family, tries + 1
                noses = odd_sketch(shapes) if is_odd else sketch(shapes)
                if edge := _unlike(
                    noses, edges, MARGINS[DIFFERENT if is_odd else self.likeness] + TRACE_ERROR
                ):
                    shapes, edges, tries = [*shapes, noses], [*edges, edge], 0
                yield None
        shapes, odd_shapes = shapes[:family], shapes[family:]
        rng.shuffle(shapes)
        shapes += odd_shapes
        colours = rng.sample(range(self.friends, COLOUR_COUNT), self.moons)
        marks, finery = (rng.sample(range(count), self.moons) for count in (MARK_COUNT, FINERY_COUNT))
        if self.likeness == ALIKE and not self.odd:  # while they sleep, only the shape tells
            colours, marks = colours[:1] * self.moons, marks[:1] * self.moons
        yield Cuts(tuple(map(Design, colours, marks, finery, map(corners_of, shapes))))


class Profile(NamedTuple):
    """A cut as points. The tips are where it is likeliest to be far from another."""

    points: list[complex]
    tips: list[complex]

    @classmethod
    def of(cls, cut: Cut) -> "Profile":
        way = bends(cut)
        flats = [(before.at(1) + after.at(0)) / 2 for before, after in pairwise(way)]
        tips = sorted([*(bend.at(0.5) for bend in way), *flats], key=attrgetter("real"), reverse=True)
        return cls(list(trace(way, TRACE_STEP)), tips)

    def is_unlike(self, other: "Profile", margin: float) -> bool:
        return all(
            self.strays_from(other, margin, mirrored) or other.strays_from(self, margin, mirrored)
            for mirrored in (False, True)
        )

    def strays_from(self, other: "Profile", margin: float, mirrored: bool) -> bool:
        tips = (tip.conjugate() for tip in self.tips) if mirrored else self.tips
        return any(min(map(abs, map(sub, other.points, repeat(tip)))) >= margin for tip in tips)


def _unlike(noses: Sequence[Nose], others: Sequence[Profile], margin: float) -> Profile | None:
    """Their edge, if they make a nose that can be cut and is far enough from all the others."""
    try:
        edge = Profile.of(rounded_cut(corners_of(noses)))
    except ValueError:
        return None
    apart = (edge.is_unlike(other, margin) for other in others)
    return edge if max(nose.length for nose in noses) > 30 and all(apart) else None


# A sketcher is made for each set. It is given the shapes so far, and suggests another.
Sketcher = Callable[[Sequence[Sequence[Nose]]], Sequence[Nose]]


def _one_or_two(rng: Random, share_of_twos: float) -> Sketcher:
    def sketch(shapes: Sequence[Sequence[Nose]]) -> Sequence[Nose]:
        if rng.random() < share_of_twos:
            return _two(rng, rng.choices(PLAIN_NOSES, k=2))
        used = {noses[0].kind for noses in shapes if len(noses) == 1}
        kind = rng.choice([kind for kind in NOSES if kind not in used])
        height = rng.uniform(48 if kind in PLAIN_NOSES else 84, SPAN - 8)
        middle = rng.uniform(-1, 1) * (SPAN - height) / 2
        return [
            Nose(kind, middle, height, rng.uniform(52 if kind in PLAIN_NOSES else 70, 80), rng.random() < 0.5)
        ]

    return sketch


def _two(rng: Random, kinds: Sequence[str]) -> Sequence[Nose]:
    upper = rng.uniform(36, SPAN - 56)
    lower = SPAN - 20 - upper
    lengths = rng.sample(
        [rng.uniform(44, 78), rng.choice((-22, rng.uniform(26, 78), rng.uniform(26, 78)))], 2
    )
    return [
        Nose(kinds[0], (upper - SPAN) / 2, upper, lengths[0]),
        Nose(kinds[1], (SPAN - lower) / 2, lower, lengths[1]),
    ]


def _cousins(rng: Random) -> Sketcher:
    """Two noses each, of only two kinds."""
    kinds = rng.sample(PLAIN_NOSES, 2)
    return lambda shapes: _two(rng, rng.choices(kinds, k=2))


def _keys(rng: Random, changes: int) -> Sketcher:
    """Three prongs, of which this many may differ from those of the set's pattern."""
    height, lengths = rng.uniform(26, 31), [rng.choice(PRONG_LENGTHS[2:]) for _ in range(3)]
    pattern = [
        Nose(rng.choice(PRONGS), (index - 1) * (SPAN - height) / 2, height, lengths[index])
        for index in range(3)
    ]

    def sketch(shapes: Sequence[Sequence[Nose]]) -> Sequence[Nose]:
        noses = list(pattern)
        for index in rng.sample(range(3), changes):
            noses[index] = noses[index]._replace(length=rng.choice(PRONG_LENGTHS))
        return noses

    return sketch


_SKETCHERS: tuple[Callable[[Random], Sketcher], ...] = (
    partial(_one_or_two, share_of_twos=0.1),
    partial(_one_or_two, share_of_twos=0.25),
    partial(_one_or_two, share_of_twos=0.8),
    _cousins,
    partial(_keys, changes=3),
    partial(_keys, changes=2),
    partial(_keys, changes=1),
)
