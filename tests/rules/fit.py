"""Measures how far two cuts are from fitting, with none of the generator's own arithmetic.

`make cuts` checks thousands of sets. The test suite checks the first few of the same.
"""

import re
from random import Random

import numpy as np

from moontable.drawing import cuts as paths
from moontable.games.comet.drawing import SCALE as COMET_SCALE
from moontable.rules import new_game
from moontable.rules.cuts import CLASSIC_CUTS, RADIUS, rounded_cut
from moontable.rules.cutting import MARGINS, Cutting
from moontable.settings.schema.game_options import DIAL
from moontable.stage.spreads import spread

UNITS_A_MILLIMETRE = 5.56  # on the reference table
SETS = 4000
STEP = 2.5
SMALLEST_SCALE = 0.66  # at which any game shows a half in play
# Every set that a game can ask for, with the scale that it is shown at.
KINDS = [
    *(
        (new_game("warmup", 1, moons=n, shapes=s).cutting, spread(n).scale)
        for n in (12, 9)
        for s in ("alike", "new", "classic")
    ),
    *((Cutting(8, likeness), COMET_SCALE) for likeness in range(len(MARGINS))),
    *((Cutting(8, likeness, odd=4), COMET_SCALE) for likeness in range(3, len(MARGINS))),
    *((new_game("journey", 2, shapes=s).cutting, SMALLEST_SCALE) for s in ("alike", "new")),
]


def points_of(path):
    """Along an SVG path of lines and arcs, as it is drawn."""
    points, here = [], None
    for command, numbers in re.findall(r"([MLA])([^MLAZ]*)", path):
        *arc, x, y = map(float, numbers.split())
        end = complex(x, y)
        if here is not None and (chord := abs(end - here)):
            if command == "L":
                points.append(np.linspace(here, end, int(chord / STEP) + 2))
            else:
                radius, sense = arc[0], 1 if arc[4] else -1
                rise = max(radius**2 - chord**2 / 4, 0) ** 0.5
                centre = (here + end) / 2 + sense * 1j * (end - here) / chord * rise
                turn = np.angle((end - centre) / (here - centre))
                points.append(
                    centre
                    + (here - centre) * np.exp(1j * np.linspace(0, turn, int(abs(turn) * radius / STEP) + 2))
                )
        here = end
    return np.concatenate(points).astype(np.complex64)


def edge(cut, side):
    """The cut side of one half."""
    outline = paths.half(cut, side)
    return points_of(outline[: outline.rindex("A", 0, outline.rindex("A"))])


def misfit(one, other):
    """The widest gap or deepest overlap between two edges: their Hausdorff distance."""
    distances = abs(one[:, None] - other)
    return float(max(distances.min(axis=0).max(), distances.min(axis=1).max()))


def closest_wrong_pairing(cuts):
    """With the rims lined up: a nose with a hollow, or two of a kind with one turned, mirrored or not."""
    noses, hollows = ([edge(cut, side) for cut in cuts] for side in ("nose", "hollow"))
    closest = np.inf
    for index, nose in enumerate(noses):
        assert misfit(nose, hollows[index]) < 0.01, "a nose must fit its own hollow"
        assert abs(nose).max() < RADIUS + 0.01
        for hollow in hollows[:index]:  # the other way round is the same, as each fits its own
            closest = min(closest, misfit(nose, hollow), misfit(nose, hollow.conj()))
        for other in noses[: index + 1]:
            # Each sticks out to its own side, so this much is a lower bound, and spares the full measure.
            if (-other).real.min() > nose.real.min() - closest and (
                -other
            ).real.max() > nose.real.max() - closest:
                closest = min(closest, misfit(nose, -other), misfit(nose, -other.conj()))
    return closest


def crosses_itself(cut):
    """Whether any part is so thin that the painted edges on its two sides would run into each other."""
    points = edge(cut, "nose")
    along = np.concatenate([[0], np.cumsum(abs(np.diff(points)))])
    return bool(((abs(points[:, None] - points) < 6) & (abs(along[:, None] - along) > 30)).any())


def check_set(number):
    """Returns its kind, and the closest wrong pairing in millimetres."""
    cutting, scale = kind = KINDS[number % len(KINDS)]
    designs = cutting.draw(Random(number)).moons
    cuts = [*CLASSIC_CUTS[: cutting.friends], *(rounded_cut(design.corners) for design in designs)]
    assert not any(map(crosses_itself, cuts)), number
    closest = closest_wrong_pairing(cuts)
    assert closest >= MARGINS[cutting.likeness] - 0.05, number  # paths are written to two decimals
    return kind, closest * scale / UNITS_A_MILLIMETRE


def promised_millimetres(step):
    moons, shapes, _ = DIAL[step - 1]
    likeness = new_game("warmup", 1, moons=moons, shapes=shapes).cutting.likeness
    return MARGINS[likeness] * spread(moons).scale / UNITS_A_MILLIMETRE


if __name__ == "__main__":
    least = {}
    for kind, millimetres in map(check_set, range(SETS)):
        least[kind] = min(least.get(kind, np.inf), millimetres)
    for (cutting, scale), millimetres in least.items():
        print(f"{cutting} at scale {scale}: {millimetres:.2f} mm at the closest")
    assert min(least.values()) >= 2
    print(f"In {SETS} sets each nose fits its own hollow, and no wrong pairing comes within its margin.")
