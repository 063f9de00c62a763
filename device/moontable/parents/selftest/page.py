"""Shows each step of the self-test, and listens for its answer."""

import math
from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import NamedTuple

from moontable.inputs.events import Control, Press, Signal
from moontable.service.selftest.context import SelfTestContext
from moontable.service.selftest.course import Course
from moontable.settings.wiring import STUCK, Wiring, name_of
from moontable.stage.geometry import CENTRE, Box, Point
from moontable.stage.seats import SEATS
from moontable.text.messages import Message
from moontable.ui.context import SceneContext
from moontable.ui.forms.page import BUTTON_COLOUR, CONFIRM_COLOUR, SOFT_INK, Page, icon
from moontable.ui.layout import Action, Layout
from moontable.ui.seating import pad_spot

STOPPED = Message("The self-test was stopped before its end.")
RESTS_CLOSED = Message(
    "Button {seat} ({control}) is closed when nobody presses it. "
    "It is stuck, or its lead is on NC: move that to NO."
)
SLAP_SECONDS = 1.0


class Report(NamedTuple):
    findings: list[Message]
    learnt: list[str]  # as lines of the settings file
    saved: bool = True
    lamps_seen: Collection[int] = ()  # by seat
    figures: Sequence[str] = ()  # as lines of a stick's report

    @property
    def about_learnt(self) -> Message:
        if self.saved:
            return Message("The table has learnt how it is wired. In moontable.txt, that would be:")
        return Message("The table can't keep what it has learnt. Write this in moontable.txt:")


class SelfTestPage(Page):
    """It needs neither touch nor buttons to get to its end: any button means yes, and silence means no."""

    name = "selftest"
    timeout_seconds = 20.0
    stays_awake = True
    has_cursor = False

    def __init__(
        self,
        context: SceneContext,
        table: SelfTestContext,
        done: Callable[[Report], None],
        tell: Callable[[Message], None],
    ) -> None:
        super().__init__(context, lambda: done(self._report()))
        self._table, self._tell = table, tell
        self._course = Course(table, self._remark)
        self._steps = self._course.steps()
        self._said: Message | None = None
        self._stirred: set[Control] = set()  # in this step
        self._closed_at: dict[Control, float] = {}
        self._step = next(self._steps)
        self._begin()

    def arrange(self, layout: Layout) -> None:
        step = self._step
        self.write(layout, step.instruction, Box(300, 250, 1620, 400), 54)
        self.write(layout, self._said or "", Box(400, 700, 1520, 840), 36, ink=SOFT_INK)
        for number in self.context.settings.present_seats:
            meant = number in (step.button, step.lamp)
            art = f"pad/{number + 1}-{'on' if meant else 'off'}"
            layout.put(("pad", number), art, pad_spot(number), 0.9 if meant else 0.5, SEATS[number].angle)
            if meant:
                icon(layout, "meant", art, CENTRE.moved(0, -75), 0.8)
        layout.lamps |= {step.lamp} if step.lamp is not None else set()
        layout.die = step.face
        if step.face:
            layout.put("die", f"die/{step.face}", CENTRE.moved(0, -80), 0.8)
        if step.touch:
            layout.put(("star", step.touch), "fx/star", step.touch, 1.4)
        answers: dict[str, tuple[Message, Action]] = {"stop": (Message("Stop"), self._stop)}
        if step.button is None and step.touch is None:
            answers |= {
                "no": (Message("No"), self.advance),
                "yes": (Message("Yes"), partial(self._answer, True)),
            }
        else:
            answers["no"] = (Message("Nothing happens"), self.advance)
        for index, (key, (words, action)) in enumerate(answers.items()):
            box = Box.around(CENTRE.moved(410 * (index - (len(answers) - 1) / 2), 80), 380, 124)
            self.button(layout, key, words, box, action, CONFIRM_COLOUR if key == "yes" else BUTTON_COLOUR)

    def press(self, press: Press) -> bool:
        return True

    def signal(self, signal: Signal) -> bool:
        """A slap is two changes, so a switch that rests closed is known for its seat too."""
        control, step = signal.control, self._step
        if step.button is None:
            if signal.closed and step.touch is None:
                self._answer(True)
        elif control not in self._stirred:
            if signal.closed:
                self._closed_at[control] = signal.time
            # One that was slapped along with the last answer is only being let go.
            if signal.closed or signal.time > self._closed_at.get(control, -math.inf) + SLAP_SECONDS:
                self._stirred.add(control)
        else:
            self._answer(control)
            if signal.closed:
                self._remark(RESTS_CLOSED.filled(seat=step.button + 1, control=name_of(control)))
        return True

    def stray_touch(self, at: Point) -> None:
        if self._step.touch:
            self._answer(at)

    def advance(self) -> None:
        self._answer(None)

    def _answer(self, answer: Control | Point | bool | None) -> None:
        before, self._said = self._step, None
        self._stirred.clear()
        try:
            self._step = self._steps.send(answer)
        except StopIteration:
            self.leave()
            return
        if self._step is not before:
            self._begin()

    def _begin(self) -> None:
        self.used_at = self.now
        self.trial, self.searching = self._course.trial, self._course.searching
        self._tell(self._step.instruction)
        if self._step.sound:
            self.effects.sound("lullaby")

    def _remark(self, message: Message) -> None:
        self._said = message
        self._tell(message)

    def _stop(self) -> None:
        self._course.findings.append(STOPPED)
        self.leave()

    def _report(self) -> Report:
        live = self._table.live
        wiring = Wiring(live.settings)
        closed = [
            RESTS_CLOSED.filled(seat=seat + 1, control=name_of(control))
            for control, since in self._table.closed_since.items()
            if self.now > since + SLAP_SECONDS and (seat := wiring.seat_of(control)) is not None
        ]
        learnt = [f"{row} = {row.kind.spell(value)}" for row, value in self._course.learnt.items()]
        notices = [notice for notice in self.context.notices if notice.template != STUCK.template]
        findings = [*notices, *closed, *self._course.findings]
        return Report(findings, sorted(learnt), not live.unsaved, self._course.lamps_seen)
