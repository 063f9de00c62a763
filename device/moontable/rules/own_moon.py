"""A moon that children have made: its paint, its face, its trick and its cut. It has a moon's units."""

import zlib
from array import array
from base64 import b64decode, b64encode
from collections.abc import Iterable
from functools import lru_cache
from itertools import chain, islice
from typing import NamedTuple, Self

from moontable.rules.cuts import Corners
from moontable.rules.pieces import Design

MOST_POINTS, MOST_STROKES = 2400, 600  # of one moon, so that no store or picture grows without end
MOST_CORNERS, MOST_MAKERS = 60, 6
REACH = 127  # every number fits in a signed byte
UNCHOSEN = -1
MOST_BYTES = 7 + 3 * (MOST_CORNERS + MOST_MAKERS) + 4 * MOST_STROKES + 2 * MOST_POINTS


class Stroke(NamedTuple):
    """A line with round ends, or a dot if it has one point."""

    paint: int
    width: int
    packed: bytes  # x and y by turns, in a fortieth of the memory that tuples take

    @classmethod
    def through(cls, paint: int, width: int, points: Iterable[tuple[float, float]]) -> Self:
        numbers = (max(-REACH, min(REACH, round(number))) for number in chain(*points))
        return cls(paint, width, array("b", numbers).tobytes())

    @property
    def points(self) -> list[tuple[int, int]]:
        numbers = array("b", self.packed)
        return list(zip(numbers[::2], numbers[1::2], strict=True))


class OwnMoon(NamedTuple):
    """The numbers are places in lists that may grow. A draft may lack its face, its trick and its cut."""

    colour: int = 0
    strokes: tuple[Stroke, ...] = ()  # the lowest first
    eyes: int | None = None
    mouth: int | None = None
    trick: int | None = None
    corners: Corners = ()
    makers: tuple[tuple[int, int, int], ...] = ()  # their sandmen's outfits

    @property
    def point_count(self) -> int:
        return sum(len(stroke.packed) for stroke in self.strokes) // 2

    @property
    def finished(self) -> bool:
        return bool(self.corners) and None not in (self.eyes, self.mouth, self.trick)

    def well_formed(self) -> bool:
        """Whether it can be stored and drawn, if only as a draft."""
        chosen = [number for number in (self.eyes, self.mouth, self.trick) if number is not None]
        numbers = [self.colour, *chosen, *chain(*self.makers), *chain(*(each[:2] for each in self.strokes))]
        return (
            all(type(number) is int and 0 <= number <= REACH for number in numbers)
            and all(width and packed and len(packed) % 2 == 0 for _, width, packed in self.strokes)
            and len(self.strokes) <= MOST_STROKES
            and self.point_count <= MOST_POINTS
            and len(self.makers) <= MOST_MAKERS
            and len(self.corners) <= MOST_CORNERS
            and (not self.corners or Design(0, 0, 0, self.corners).well_formed())
        )


@lru_cache(maxsize=16)
def spell(moon: OwnMoon) -> str:
    """As it is stored. zlib's checksum catches damage."""
    face = (UNCHOSEN if number is None else number for number in (moon.eyes, moon.mouth, moon.trick))
    counts = len(moon.corners), len(moon.makers)
    parts = [array("b", [moon.colour, *face, *counts, *chain(*moon.corners, *moon.makers)]).tobytes()]
    for paint, width, packed in moon.strokes:
        parts += bytes((paint, width)), (len(packed) // 2).to_bytes(2), packed
    return b64encode(zlib.compress(b"".join(parts))).decode()


def read_moon(spelt: object) -> OwnMoon | None:
    """None if it is damaged, or is no moon at all."""
    if not isinstance(spelt, str):
        return None
    try:
        unpacker = zlib.decompressobj()
        moon = _unpacked(unpacker.decompress(b64decode(spelt), MOST_BYTES))
    except (ValueError, zlib.error):
        return None
    return moon if unpacker.eof and moon.well_formed() else None


def _unpacked(data: bytes) -> OwnMoon:
    numbers = iter(array("b", data))
    colour, *face, corner_count, maker_count = islice(numbers, 6)
    eyes, mouth, trick = (None if number == UNCHOSEN else number for number in face)
    triples = zip(numbers, numbers, numbers, strict=False)
    corners, makers = tuple(islice(triples, corner_count)), tuple(islice(triples, maker_count))
    strokes, start = [], 6 + 3 * (corner_count + maker_count)
    while start < len(data):
        paint, width, high, low = data[start : start + 4]
        end = start + 4 + 2 * (256 * high + low)
        strokes.append(Stroke(paint, width, data[start + 4 : end]))
        start = end
    if start != len(data):
        raise ValueError("it is cut short")
    return OwnMoon(colour, tuple(strokes), eyes, mouth, trick, corners, makers)
