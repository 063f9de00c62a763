"""A finger that the panel loses for a moment."""

from random import Random

import pytest

from moontable.inputs.dropouts import LOST_SECONDS, Dropouts
from moontable.inputs.events import MOUSE, Finger


def finger(number, phase, ms, mm=0):
    return Finger(number, phase, mm, 0, ms / 1000)


def joined(*fingers):
    """The landings and liftings. They must not depend on how the events fall into polls."""
    dropouts = Dropouts()
    found = [out for one in fingers for out in dropouts.feed([one], 1, one.time)] + dropouts.feed([], 1, 99)
    assert found == Dropouts().feed(fingers, 1, 99)
    return [(one.id, one.phase, round(one.time * 1000)) for one in found if one.phase in ("down", "up")]


def touch(number, began, ended, mm=0):
    return finger(number, "down", began, mm), finger(number, "up", ended, mm)


@pytest.mark.parametrize("gap", [0, 10, 35, 60])
@pytest.mark.parametrize("new_id", [1, 2])
def test_it_is_one_finger_from_its_first_landing_to_its_last_lifting(gap, new_id):
    assert joined(*touch(1, 0, 100), *touch(new_id, 100 + gap, 300, mm=3)) == [(1, "down", 0), (1, "up", 300)]


def test_a_landing_never_waits_and_the_loop_is_woken_for_a_lifting():
    dropouts, (down, up) = Dropouts(), touch(1, 0, 100)
    assert dropouts.feed([down], 1, 0) == [down]
    assert dropouts.feed([up], 1, 0.1) == [up._replace(phase="leave")]
    assert dropouts.next_deadline == 0.1 + LOST_SECONDS
    assert dropouts.feed([], 1, dropouts.next_deadline) == [up]


@pytest.mark.parametrize(("moved", "landings"), [(0, 2), (5, 1), (-5, 2)])
def test_a_finger_that_was_moving_is_looked_for_further_on_and_not_behind(moved, landings):
    path = finger(1, "down", 0), finger(1, "move", 10, moved), finger(1, "up", 20, moved)
    assert len(joined(*path, *touch(2, 80, 200, mm=35))) == 2 * landings


def test_fingers_that_are_lost_together_each_come_back_as_themselves():
    lost = [finger(n, phase, ms, 8 * n) for phase, ms in (("down", 0), ("up", 100)) for n in (1, 2)]
    back = [finger(3, "down", 130, 16), finger(4, "down", 140, 8), finger(4, "up", 300, 8)]
    assert joined(*lost, *back) == [(1, "down", 0), (2, "down", 0), (1, "up", 300)]


def test_another_childs_touch_in_the_gap_is_its_own_and_breaks_nothing():
    found = joined(*touch(1, 0, 100), finger(2, "down", 110, 90), *touch(3, 140, 300))
    assert found == [(1, "down", 0), (2, "down", 110), (1, "up", 300)]


@pytest.mark.parametrize(("gap", "apart"), [(80, 0), (20, 16)])
def test_every_beat_counts_of_a_child_who_drums_with_one_finger_or_two(gap, apart):
    beats = [touch(n, n * (50 + gap), n * (50 + gap) + 50, n % 2 * apart) for n in range(20)]
    assert [phase for _, phase, _ in joined(*(one for beat in beats for one in beat))] == ["down", "up"] * 20


def test_a_click_is_no_lost_finger_and_nor_is_a_tap_that_a_slow_window_read_with_another():
    assert len(joined(*touch(1, 0, 100), *touch(MOUSE, 110, 200))) == 4
    assert len(joined(*(one._replace(resolution=0.4) for one in touch(1, 0, 0) * 2))) == 4


def test_whatever_ids_a_panel_uses_again_no_two_fingers_share_one():
    rng, ms, places, fingers = Random(1), 0, {}, []
    for _ in range(3000):
        ms, number = ms + rng.randrange(30), rng.randrange(4)
        if number in places and rng.random() < 0.9:
            fingers.append(finger(number, "up", ms, places.pop(number)))
        else:
            places[number] = rng.choice([0, 100, 200])
            fingers.append(finger(number, "down", ms, places[number]))
    down = set()
    for number, phase, _ in joined(*fingers):
        assert (number in down) == (phase == "up")
        down ^= {number}
    assert len(down) == len(places)
