"""Moons such as children might make."""

import cmath
from random import Random

from moontable.rules.own_moon import MOST_POINTS, MOST_STROKES, OwnMoon, Stroke


def _cut(*points):
    return tuple((x, y, 8) for x, y in points)


SILLY_CUTS = (
    _cut((-12, -90), (60, -70), (-46, -20), (72, 20), (-46, 60), (-12, 90)),
    _cut((-12, -70), (72, -60), (72, 60), (5, 60), (5, 15), (45, 15), (45, -30), (-12, -30)),
    _cut((-12, -70), (-46, -30), (-30, 0), (72, 10), (40, 70), (-12, 80)),
    _cut((-12, 30), (30, 30), (30, -85), (65, -70), (65, 65), (-12, 65)),
    _cut((-12, -95), (50, -88), (55, -60), (-46, -50), (-46, 50), (55, 60), (50, 88), (-12, 95)),
)


def painted(seed, strokes=8, points=25, **parts):
    rng = Random(seed)

    def stroke():
        at, heading, way = complex(rng.uniform(-110, 110), rng.uniform(-110, 110)), rng.uniform(0, 7), []
        for _ in range(points):
            way.append((at.real, at.imag))
            at += cmath.rect(8, heading := heading + rng.uniform(-0.6, 0.6))
        return Stroke.through(rng.randrange(11), rng.choice((10, 18, 30)), way)

    paint, cut = tuple(stroke() for _ in range(strokes)), SILLY_CUTS[seed % len(SILLY_CUTS)]
    return OwnMoon(seed % 12, paint, seed % 8, seed % 9, seed % 8, cut)._replace(**parts)


def fullest(seed):
    return painted(seed, MOST_STROKES, MOST_POINTS // MOST_STROKES)


def give(table, count, **parts):
    moons = [painted(seed, **parts) for seed in range(count)]
    assert all(map(table.kiosk.lobby.own_moons.add, moons))
    return moons
