"""The lock on the parents' corner, which answers ever more slowly after wrong tries."""

from moontable.limits.record_file import Record

FACT = "wrong tries"
FREE_TRIES = 2
FIRST_DELAY_SECONDS = 15.0
LONGEST_DELAY_SECONDS = 300.0


class PinLock:
    """Judges each try at the PIN, and refuses all of them until `opens_at`."""

    def __init__(self, record: Record, now: float) -> None:
        """The count of wrong tries is stored, so that pulling the plug is no way round the delay."""
        self._record, stored = record, record.recall(FACT)
        self._wrong = max(0, stored) if isinstance(stored, int) else 0
        if record.failing or record.was_damaged:
            self._wrong = max(self._wrong, FREE_TRIES)
        self.opens_at = now + self._delay()

    def attempt(self, typed: str, secret: str, now: float) -> bool:
        if now < self.opens_at:
            return False
        wrong = 0 if typed == secret else self._wrong + 1
        if wrong != self._wrong:
            self._wrong = wrong
            self._record.remember(FACT, wrong)
        self.opens_at = now + self._delay()
        return not self._wrong

    def _delay(self) -> float:
        over = min(self._wrong - FREE_TRIES, 10)
        return min(FIRST_DELAY_SECONDS * 2.0 ** (over - 1), LONGEST_DELAY_SECONDS) if over > 0 else 0.0
