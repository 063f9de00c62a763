"""The page that shows while a job runs."""

import math
from typing import Any

from moontable.jobs import Job
from moontable.parents.usb.base import StickPage
from moontable.stage.geometry import Box, Point
from moontable.text.messages import Message
from moontable.ui.context import SceneContext
from moontable.ui.forms.page import GOLD_INK, SOFT_INK, STATUS, footer, icon, plate
from moontable.ui.layout import Action, Layout

POLL_SECONDS = 0.1
STOPPING_SECONDS = 5.0
STARS, STAR_SECONDS = 5, 0.4
BAR = Box(560, 676, 1360, 700)


class WorkingPage(StickPage):
    """Leaves when its job ends or seems to hang. It never times out while the job gets on."""

    name = "stick-working"
    stays_awake = True

    def __init__(
        self, context: SceneContext, title: Message, job: Job[Any], on_stick: bool, leave: Action
    ) -> None:
        """Work on the SD card can't be stopped, and is waited for however long it takes."""
        super().__init__(context, leave)
        self.job, self.title, self._on_stick = job, title, on_stick
        self._polled_at = self._stepped_at = context.now
        self._steps = 0

    def arrange(self, layout: Layout) -> None:
        self.sheet(layout, self.title)
        icon(layout, "stick", "stick/busy", Point(960, 400), 1.4)
        self.put_stars(layout, Point(960, 620))
        if count := self.job.progress.count:
            words = Message("{number} of {count}", {"number": count[0], "count": count[1]})
            self.write(layout, words, Box(140, 702, 1780, 766), 38, ink=SOFT_INK)
        if share := self.job.progress.share:
            put_bar(layout, BAR, share)
        if self._on_stick:
            self.write(layout, Message("Leave the stick in."), STATUS, 38, ink=GOLD_INK)
            if not self.job.progress.stopping:
                self.button(layout, "stop", Message("Stop"), footer(0, 1), self._stop)

    def put_stars(self, layout: Layout, middle: Point) -> None:
        lit = int((self.now - self.opened) / STAR_SECONDS) % STARS
        for star in range(STARS):
            scale, alpha = (1.0, 1.0) if star == lit else (0.6, 0.4)
            layout.put(
                (self.name, star), "fx/star", middle.moved(100 * (star - STARS // 2), 0), scale, alpha=alpha
            )

    def next_deadline(self) -> float:
        return self._polled_at + POLL_SECONDS

    def advance(self) -> None:
        progress, self._polled_at = self.job.progress, self.now
        if progress.steps != self._steps:
            self._steps, self._stepped_at = progress.steps, self.now
        patience = (
            (STOPPING_SECONDS if progress.stopping else progress.patience) if self._on_stick else math.inf
        )
        if not self.job.running or self.now > self._stepped_at + patience:
            progress.stopping = True
            self.leave()

    def _stop(self) -> None:
        self.job.progress.stopping, self._stepped_at = True, self.now


def put_bar(layout: Layout, bar: Box, share: float) -> None:
    plate(layout, bar)
    plate(layout, bar._replace(right=bar.left + bar.height + (bar.width - bar.height) * share), GOLD_INK)
