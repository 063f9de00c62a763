"""The corner's first page: today's play, what is left, the week, and ten more minutes."""

import math

from moontable.limits.play_time import DayPlayed
from moontable.parents.corner.base import CONTENT, Corner, CornerPage, Tab
from moontable.settings.render import NO_LIMIT
from moontable.stage.geometry import Box, Point
from moontable.text.dates import WEEKDAYS, duration, whole_date
from moontable.text.messages import Message
from moontable.ui.context import SceneContext
from moontable.ui.forms.page import (
    BUTTON_COLOUR,
    GOLD_INK,
    INK,
    SOFT_INK,
    SPENT_COLOUR,
    WARNING_COLOUR,
    icon,
    plate,
)
from moontable.ui.layout import Layout

GAP = 12
FIGURES = CONTENT._replace(bottom=262)
CHART = CONTENT._replace(top=FIGURES.bottom + GAP, bottom=742)
BUTTONS = CONTENT._replace(top=CHART.bottom + GAP)
BAR_FOOT, BAR_HEIGHT, BAR_WIDTH = CHART.bottom - 72, 276, 76
JAR_WALL = 5
BAR_COLOUR = (47, 179, 173)
LEAST_CHART_MINUTES = 30
ONE_DAY = 25 * 3600  # at its longest
UNCOUNTED = Message("The table can't tell how much has been played today, so it stays closed.")
DOUBTFUL = Message("Some of today's minutes were played before the clock was set, perhaps on another day.")


class TodayPage(CornerPage):
    """Nothing here changes a setting."""

    def __init__(self, context: SceneContext, corner: Corner) -> None:
        super().__init__(context, corner, Tab.TODAY)
        self._play_time = corner.play_time

    def arrange_content(self, layout: Layout) -> None:
        play_time = self._play_time
        now, week = play_time.local_time(), play_time.week
        layout.expire_at(self.now + 60 - now.second)
        self._put_figure(layout, 0, Message("Played today"), duration(round(week[-1].minutes)))
        self._put_figure(layout, 1, *self._what_is_left())
        if play_time.clock_trusted:
            self._put_figure(layout, 2, whole_date(now), f"{now:%H:%M}")
        else:
            box = _column(FIGURES, 2, 3)
            self.button(
                layout, "clock", Message("Set the clock"), box, self.corner.editor.show_clock, WARNING_COLOUR
            )
        self._put_chart(layout, week)
        self._put_buttons(layout)

    def _what_is_left(self) -> tuple[Message, Message | str]:
        play_time, title = self._play_time, Message("Time left")
        if play_time.time_left == math.inf:
            return title, NO_LIMIT
        if not play_time.is_up or play_time.need or (wait := play_time.wakes_in) == math.inf:
            return title, duration(play_time.time_left / 60)
        if not play_time.clock_trusted:
            return Message("Asleep for"), duration(wait / 60)
        wakes_at = play_time.local_time(after=wait + 30)
        return Message("Asleep until"), WEEKDAYS[
            wakes_at.weekday()
        ] if wait > ONE_DAY else f"{wakes_at:%H:%M}"

    def _put_figure(self, layout: Layout, column: int, title: Message, figure: Message | str) -> None:
        inset = _column(FIGURES, column, 3)
        plate(layout, inset)
        self.write(layout, title, inset._replace(top=inset.top + 12, bottom=inset.top + 68), 32, ink=SOFT_INK)
        self.write(layout, figure, inset._replace(top=inset.top + 60, bottom=inset.bottom - 12), 68)

    def _put_chart(self, layout: Layout, week: list[DayPlayed]) -> None:
        """Each day's play stands in an empty jar as tall as its limit."""
        limits = (day.limit for day in week if day.limit < math.inf)
        top = max(LEAST_CHART_MINUTES, *limits, *(day.minutes for day in week))
        plate(layout, CHART)
        for index, day in enumerate(week):
            column, today = _column(CHART, index, len(week)), day is week[-1]
            column = column._replace(left=column.left - GAP, right=column.right + GAP)  # for long words
            x, ink = column.centre.x, GOLD_INK if today else SOFT_INK
            jar = _bar(x, day.limit / top if day.limit < math.inf else 0)
            played = _bar(x, day.minutes / top)
            plate(layout, jar, BUTTON_COLOUR)
            if jar.height > 2 * JAR_WALL + 10:
                plate(layout, Box.around(jar.centre, jar.width - 2 * JAR_WALL, jar.height - 2 * JAR_WALL))
            if round(day.minutes):
                plate(layout, played, GOLD_INK if today else BAR_COLOUR)
            summit = min(jar.top, played.top)
            figure = column._replace(top=summit - 48, bottom=summit)
            self.write(
                layout, duration(round(day.minutes)), figure, 28, ink=INK if round(day.minutes) else ink
            )
            if today:
                icon(layout, "today's moon", "corner/moon", Point(x, summit - 72), 0.5)
            if today or self._play_time.clock_was_set:
                name = Tab.TODAY.value.title if today else WEEKDAYS[day.day.weekday()]
                self.write(
                    layout, name, column._replace(top=BAR_FOOT + 8, bottom=CHART.bottom - 10), 28, ink=ink
                )

    def _put_buttons(self, layout: Layout) -> None:
        play_time, more = self._play_time, _column(BUTTONS, 0, 2)
        if not self.context.settings.time.limits_play:
            self.button(
                layout, "set limit", Message("Set a limit"), more, lambda: self.corner.show(Tab.LIMITS)
            )
            return
        colour = BUTTON_COLOUR if self._may_give_extra else SPENT_COLOUR
        self.button(layout, "more", Message("Ten more minutes"), more, self._give_extra, colour)
        other, pin_rules = _column(BUTTONS, 1, 2), self.corner.live.pin_rules
        if pin_rules and self._is_uncounted:
            self.button(layout, "vouch", Message("Let them play"), other, play_time.vouch, WARNING_COLOUR)
        elif play_time.extra > 0:
            words = Message("Take back {duration}", {"duration": duration(play_time.extra / 60)})
            self.button(layout, "take back", words, other, play_time.take_back_extra)
        elif pin_rules and play_time.doubtful:
            words = Message("Give back {duration}", {"duration": duration(play_time.doubtful / 60)})
            self.button(layout, "vouch", words, other, play_time.vouch)

    def standing_note(self) -> Message | None:
        if self._is_uncounted and self._play_time.is_up:
            return UNCOUNTED
        return DOUBTFUL if self._play_time.doubtful else super().standing_note()

    @property
    def _is_uncounted(self) -> bool:
        return self._play_time.unrecorded or self._play_time.lost_count

    @property
    def _may_give_extra(self) -> bool:
        play_time = self._play_time
        return not play_time.unrecorded and (self.corner.live.pin_rules or play_time.extra_is_due)

    def _give_extra(self) -> None:
        if self._may_give_extra:
            self._play_time.give_extra()
        elif self._play_time.unrecorded:
            self.refuse(UNCOUNTED)
        elif self.corner.live.limits_are_held:
            self.refuse()
        else:
            self.refuse(Message("With no PIN, there are ten more minutes only once a day."))


def _column(row: Box, index: int, count: int) -> Box:
    width = (row.width + GAP) / count
    return row._replace(left=row.left + width * index, right=row.left + width * (index + 1) - GAP)


def _bar(x: float, share: float) -> Box:
    return Box(x - BAR_WIDTH / 2, BAR_FOOT - max(BAR_HEIGHT * share, 10), x + BAR_WIDTH / 2, BAR_FOOT)
