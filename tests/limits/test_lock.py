"""The lock on the parents' corner."""

import pytest

from moontable.limits.pin_lock import PinLock


class Tries:
    """Stands in for the record."""

    failing = was_damaged = False

    def __init__(self, stored, note):
        self.recall, self.remember = lambda _: stored, lambda _, count: note(count)


def test_the_right_pin_opens_it_and_writes_nothing():
    assert PinLock(Tries(None, pytest.fail), 0).attempt("0123", "0123", 0)


def test_wrong_tries_earn_a_delay_that_doubles_up_to_five_minutes():
    stored, delays = [], []
    lock = PinLock(Tries(None, stored.append), 0)
    for _ in range(9):
        now = lock.opens_at
        assert not lock.attempt("123", "0123", now)
        delays.append(lock.opens_at - now)
    assert delays == [0, 0, 15, 30, 60, 120, 240, 300, 300]
    assert stored == list(range(1, 10))


def test_pulling_the_plug_is_no_way_round_the_delay_and_tries_during_it_count_for_nothing():
    stored = []
    lock = PinLock(Tries(3, stored.append), 100)
    assert not lock.attempt("0123", "0123", 114)
    assert not lock.attempt("9", "0123", 114)
    assert lock.attempt("0123", "0123", 115)
    assert (stored, lock.opens_at) == ([0], 115)


@pytest.mark.parametrize(("stored", "delay"), [("three", 0), (-5, 0), ([9], 0), (4.5, 0), (10**9, 300)])
def test_no_stored_count_locks_it_for_good(stored, delay):
    assert PinLock(Tries(stored, bool), 0).attempt("1", "1", delay)


def test_if_tries_cannot_be_stored_a_fresh_start_gives_no_free_ones():
    (tries := Tries(None, bool)).failing = True
    lock = PinLock(tries, 0)
    assert (lock.attempt("1", "2", 0), lock.opens_at) == (False, 15)
