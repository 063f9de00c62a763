"""Paint stays within a moon's limits, and what is kept is what shows."""

import cmath
from random import Random

import pytest

from moontable.games.workshop.painting import REACH, Painting
from moontable.rules.lines import spaced
from moontable.rules.own_moon import MOST_STROKES, OwnMoon, Stroke


def draw(painting, paint, *corners, brush=0):
    for point in spaced(corners, 30):
        painting.move(brush, paint, point)
    painting.lift(brush)


def test_a_straight_stroke_keeps_few_points_and_stops_at_the_rim():
    draw(painting := Painting(), 3, 0j, 130 + 0j)
    points = [point for stroke in painting.strokes() for point in stroke.points]
    assert (len(points), points[0], points[-1]) == (4, (0, 0), (pytest.approx(REACH, abs=1), 0))


def test_what_is_painted_over_is_dropped_and_nothing_else():
    draw(painting := Painting(), 1, 60j, 60j)
    for paint in (2, 3) * 50 + (4,) * 5:
        draw(painting, paint, -50 + 0j, 50 + 0j)
    assert {stroke.paint for stroke in painting.strokes()} == {1, 4}
    assert len(painting.strokes()) < 8


def test_where_two_fingers_cross_the_later_one_is_on_top_whichever_lifts_first():
    painting = Painting()
    for brush, points in enumerate(([-40, 0, 40], [-40j, 0, 40j])):
        for point in points:
            painting.move(brush, brush, complex(point))
    painting.lift(1)
    painting.lift(0)
    assert [stroke.paint for stroke in painting.strokes()] == [0, 1]


def _dots(painting, rng, step):
    painting.move(0, step % 10, cmath.rect(104 * rng.random() ** 0.5, rng.uniform(0, 7)))
    painting.lift(0)


def _scales(painting, rng, step):
    """Each dab hides all but a sliver of the last, which makes the most that can show."""
    painting.move(0, step % 10, complex(step % 40 * 4 - 80, step // 40 % 40 * 4 - 80))
    painting.lift(0)


def _jitter(painting, rng, step):
    painting.move(0, 1, complex(step // 4 % 50 * 3 - 75, step // 200 % 20 * 8 - 75) + 5 * 1j**step)


@pytest.mark.parametrize("hand", [_dots, _scales, _jitter])
def test_it_never_passes_the_limits_and_never_stops_taking_paint(hand):
    full = [
        Stroke.through(n % 10, 22, [(n % 25 * 6 - 75, n // 25 * 6 - 75)] * 4) for n in range(MOST_STROKES)
    ]
    painting, rng = Painting(full), Random(1)
    for step in range(4000):
        hand(painting, rng, step)
        if step % 37 == 0:
            assert OwnMoon(0, painting.strokes()).well_formed()
    painting.lift(0)
    draw(painting, 10, 0j, 9 + 0j)
    assert painting.strokes()[-1].paint == 10
