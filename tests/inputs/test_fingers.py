"""Fingertips, palms, and screens that lose a finger."""

import pytest

from moontable.inputs.events import Finger, Lift, Slide, Touch
from moontable.inputs.fingers import MOST_FINGERS, Fingers

MILLIMETRE = 5


def finger(number, phase="down", mm=0, time=0.0):
    return Finger(number, phase, mm * MILLIMETRE, 100, time)


def feed(*batches):
    fingers = Fingers()
    return [event for batch in batches for event in fingers.feed(batch, MILLIMETRE)]


def palms(*batches):
    return [event.palm for event in feed(*batches) if isinstance(event, Touch)]


def test_a_tap_counts_on_touch_down():
    assert feed([finger(7, mm=2, time=1)], [finger(7, "up", 2, time=2)]) == [Touch(7, 10, 100, 1), Lift(7, 2)]


def test_a_crowd_of_points_is_a_palm_and_blocks_no_fingertip_elsewhere():
    crowd = [finger(number, mm=10 * number) for number in range(3)]
    assert palms([*crowd, finger(9, mm=80)]) == [True, True, True, False]


def test_of_two_fingers_side_by_side_the_first_counts():
    assert palms([finger(0), finger(1, mm=15)]) == [False, True]


def test_a_palm_that_lands_over_several_polls_is_one_touch_at_most():
    assert palms(*([finger(n, mm=8 * n, time=0.02 * n)] for n in range(4))) == [False, True, True, True]


@pytest.mark.parametrize(("mm", "time"), [(29, 0), (5, 0.16)])
def test_a_fingertip_counts_beside_another_or_beside_a_resting_hand(mm, time):
    assert palms([finger(0)], [finger(1, mm=mm, time=time)]) == [False, False]


def test_a_quick_double_tap_is_no_palm():
    assert palms([finger(0), finger(0, "up"), finger(1)]) == [False, False]


def test_a_finger_is_followed_to_where_it_lifts_and_never_touches_anew():
    path = ([finger(0, "move", mm)] for mm in (19, 21))
    assert feed([finger(0)], *path, [finger(0, "up", 60, time=1)])[1:] == [
        Slide(0, 95, 100, slipped=False),
        Slide(0, 105, 100, slipped=True),
        Slide(0, 300, 100, slipped=True),
        Lift(0, 1),
    ]


def test_a_finger_that_was_never_seen_to_land_does_nothing():
    assert feed([finger(3, "move"), finger(3, "up")]) == []


def test_a_finger_whose_lifting_was_lost_is_let_go_when_it_lands_again():
    assert feed([finger(0)], [finger(0, time=0.1)])[1:] == [Lift(0, 0.1), Touch(0, 0, 100, 0.1)]


def test_lost_liftings_neither_pile_up_nor_deaden_the_spot():
    events = feed(*([finger(number, time=number)] for number in range(100)))
    assert [event.id for event in events if isinstance(event, Lift)] == list(range(100 - MOST_FINGERS))
    assert not any(event.palm for event in events if isinstance(event, Touch))
