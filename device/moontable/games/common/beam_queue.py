"""Sharing the moonbeam, in a game with no turns."""

import math
from collections.abc import Sequence

from moontable.stage.tween import PULSE
from moontable.ui.effects import Effects
from moontable.ui.layout import Layout

KEPT_SECONDS = 5.0  # for the child whom it passes to


class BeamQueue:
    """The children who slapped while another had the beam. It passes on to them, a move at a time."""

    def __init__(self, effects: Effects) -> None:
        self._effects = effects
        self._asked: list[int] = []  # their seats, in order
        self._kept_for, self._kept_until = 0, -math.inf

    def ask(self, seat: int) -> None:
        if seat not in self._asked:
            self._asked.append(seat)
        self._effects.flourish(("moonbeam", "hoop"), PULSE)

    def pass_on(self, now: float) -> None:
        if self._asked:
            self._kept_for, self._kept_until = self._asked.pop(0), now + KEPT_SECONDS

    def seats(self, layout: Layout, children: Sequence[int]) -> Sequence[int]:
        """Who may call it now."""
        layout.expire_at(self._kept_until)
        return [self._kept_for] if layout.now < self._kept_until else children
