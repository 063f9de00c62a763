"""The halves that children have chosen. Nothing tells whose finger a touch is, so it goes by what fits."""

import math
from collections.abc import Collection

SECOND_CHANCE_SECONDS = 6.0


class Picks:
    """Each child at the table can have a half waiting. A pair is wrong only if nobody's hand was free."""

    def __init__(self) -> None:
        self.waiting: list[int] = []  # their places, the oldest first
        self._by_button: int | None = None  # the one of them that the moonbeam took
        self._missed_at: dict[int, float] = {}  # by place

    def add(self, place: int, by_button: bool) -> None:
        self.waiting = [*(other for other in self.waiting if other != place), place]
        if by_button:
            self._by_button = place

    def remove(self, places: Collection[int]) -> None:
        self.waiting = [place for place in self.waiting if place not in places]
        if self._by_button in places:
            self._by_button = None

    def missed(self, places: Collection[int], now: float) -> None:
        self._missed_at |= dict.fromkeys(places, now)

    def wants_partner(self, place: int, now: float) -> bool:
        """So does a half that has just missed, since that pair may have been two children's first halves."""
        return place in self.waiting or now < self._missed_at.get(place, -math.inf) + SECOND_CHANCE_SECONDS

    def in_hand(self, children: int, by_button: bool) -> int | None:
        """The half that the next choice will be tried against, unless it fits another."""
        if by_button and self._by_button is not None:
            return self._by_button
        if len(self.waiting) < max(children, 1):
            return None
        return min(self.waiting, key=lambda place: place == self._by_button)
