"""The lock on the parents' corner, which answers ever more slowly after wrong tries."""

from collections.abc import Callable

FREE_TRIES = 2
FIRST_DELAY_SECONDS = 15.0
LONGEST_DELAY_SECONDS = 300.0


class Lock:
    """Judges each try at the PIN, and refuses all of them until `opens_at`."""

    def __init__(self, wrong_tries: object, remember: Callable[[int], None], now: float) -> None:
        """The count of wrong tries is stored, so that pulling the plug is no way round the delay."""
        self._wrong = max(0, wrong_tries) if isinstance(wrong_tries, int) else 0
        self._remember = remember
        self.opens_at = now + self._delay()

    def attempt(self, typed: str, secret: str, now: float) -> bool:
        if now < self.opens_at:
            return False
        wrong = 0 if typed == secret else self._wrong + 1
        if wrong != self._wrong:
            self._wrong = wrong
            self._remember(wrong)
        self.opens_at = now + self._delay()
        return not self._wrong

    def _delay(self) -> float:
        over = min(self._wrong - FREE_TRIES, 10)
        return min(FIRST_DELAY_SECONDS * 2.0 ** (over - 1), LONGEST_DELAY_SECONDS) if over > 0 else 0.0
