"""What the self-test asks, in order, and what it makes of each answer."""

import math
from collections.abc import Callable, Generator, Mapping
from typing import Any, NamedTuple

from moontable.inputs.events import Control
from moontable.service.selftest.binding import bind
from moontable.service.selftest.calibration import AIM, CORNERS, calibrate
from moontable.service.selftest.context import SelfTestContext
from moontable.settings import Settings
from moontable.settings.schema import FIXED_SECTIONS, SEAT_SECTIONS, Setting, Values
from moontable.settings.wiring import Wiring, name_of
from moontable.stage.die import FACES
from moontable.stage.geometry import Point
from moontable.text.messages import Message

TOUCH = FIXED_SECTIONS["hardware"]["touch"]
CHECK_SPOTS = (Point(330, 860), Point(1640, 300))  # no mirror or turn leaves either where it is
BUTTONS = (
    Message("the red button"),
    Message("the blue button"),
    Message("the yellow button"),
    Message("the green button"),
    Message("the pink button"),
    Message("the orange button"),
)


class Request(NamedTuple):
    """Its answer is the control that was slapped, where the touch fell, or True for yes. None is no."""

    instruction: Message
    button: int | None = None
    touch: Point | None = None
    lamp: int | None = None
    face: int = 0
    sound: bool = False


Requests = Generator[Request, Any, None]


class Course:
    """One run of the self-test. New wiring is tried first, and kept only if it then works."""

    def __init__(self, table: SelfTestContext, remark: Callable[[Message], None]) -> None:
        self.findings: list[Message] = []
        self.learnt: dict[Setting, object] = {}
        self.lamps_seen: set[int] = set()  # by seat
        self.trial: Settings | None = None
        self.searching = False
        self._live, self._viewport, self._remark = table.live, table.viewport, remark

    def steps(self) -> Requests:
        yield from self._buttons()
        yield from self._corners()
        if self._live.settings.hardware.gpio != "off":
            yield from self._lamps()
            yield from self._die()
        yield from self._ask(
            Request(Message("Can you hear the lullaby?"), sound=True),
            Message("No sound. Check the volume, the speaker's cable, and which speaker is chosen."),
        )

    def _buttons(self) -> Requests:
        heard: dict[int, Control] = {}
        self.searching = True
        for seat in self._live.settings.present_seats:
            step = Request(
                Message("Slap {button}, at seat {seat}.", {"button": BUTTONS[seat], "seat": seat + 1}), seat
            )
            while (control := (yield step)) in heard.values():
                self._remark_whose(control, next(owner for owner in heard if heard[owner] == control))
            if control:
                heard[seat] = control
                self._remark_whose(control, seat)
            else:
                self._find(self._silent_button(seat))
        self.searching = False
        if values := bind(heard, self._live.settings):
            yield from self._confirm_buttons(values, heard)

    def _confirm_buttons(self, values: Values, heard: Mapping[int, Control]) -> Requests:
        self.trial = self._live.with_values(values)
        wiring, changed = Wiring(self.trial), {row.section for row in values}
        for seat in [seat for seat in heard if SEAT_SECTIONS[seat] in changed] or heard:
            step = Request(Message("Once more, to be sure: slap {button}.", {"button": BUTTONS[seat]}), seat)
            while (control := (yield step)) and (owner := wiring.seat_of(control)) != seat:
                self._remark_whose(control, owner)
            if control is None:
                words = Message(
                    "Button {seat} did not answer the second time, so the buttons stay as they were."
                )
                self._find(words.filled(seat=seat + 1))
                break
        else:
            self._keep(values)
        self.trial = None

    def _corners(self) -> Requests:
        touches: list[Point] = []
        self.searching = True
        for number, corner in enumerate(CORNERS, 1):
            step = Request(Message("Touch the middle of the star."), touch=corner)
            # A second touch on the last star is no answer for this one.
            while (touch := (yield step)) and touches and math.dist(touch, touches[-1]) < 2 * AIM:
                pass
            if touch:
                touches.append(touch)
            else:
                words = Message("Corner {number} did not answer. Check the screen's touch cable.")
                self._find(words.filled(number=number))
        if len(touches) == len(CORNERS):
            in_force = self._live.settings.hardware.touch
            if (touch_map := calibrate(touches, in_force, self._viewport())) is None:
                self._find(Message("The touches don't make four corners. Wipe the screen, and try again."))
            elif touch_map != in_force:
                yield from self._confirm_panel({TOUCH: touch_map})
        self.searching = False

    def _confirm_panel(self, values: Values) -> Requests:
        self.trial = self._live.with_values(values)
        self._remark(Message("The touches landed in the wrong places. This should mend it."))
        for spot in CHECK_SPOTS:
            step = Request(Message("Once more, to be sure: touch the star."), touch=spot)
            # One miss is forgiven: it may be a second touch on the star before.
            if not _hits(touch := (yield step), spot) and not (touch and _hits((yield step), spot)):
                self._find(Message("The touches still miss, so the screen stays as it was. Try again."))
                break
        else:
            self._keep(values)
        self.trial = None

    def _lamps(self) -> Requests:
        for index, seat in enumerate(self._live.settings.seat_wiring):
            if seat.lamp_pin is not None:
                names = {"seat": index + 1, "pin": seat.lamp_pin}
                seen = yield from self._ask(
                    Request(Message("Is the lamp of seat {seat} lit, and no other?", names), lamp=index),
                    Message(
                        "Lamp {seat} is wrong. Check GPIO {pin}, and which way round the lamp is.", names
                    ),
                )
                if seen:
                    self.lamps_seen.add(index)

    def _die(self) -> Requests:
        if pins := self._live.settings.hardware.die_pins:
            for face, groups in enumerate(FACES[1:], 1):
                names = {"face": face, "pins": ", ".join(str(pins[group]) for group in sorted(groups))}
                yield from self._ask(
                    Request(Message("Does the LED die show {face}?", names), face=face),
                    Message("The die's {face} is wrong. Check GPIO {pins}.", names),
                )

    def _ask(self, question: Request, advice: Message) -> Generator[Request, Any, bool]:
        if not (yes := bool((yield question))):
            self._find(advice)
        return yes

    def _silent_button(self, seat: int) -> Message:
        settings = self._live.settings
        if settings.hardware.gpio == "off" or (pin := settings.seats[seat].button_pin) is None:
            words = Message("Button {seat} did not answer. Check its two leads, and the encoder's USB plug.")
            return words.filled(seat=seat + 1)
        words = Message("Button {seat} did not answer. Check GPIO {pin} and its ground, or its USB encoder.")
        return words.filled(seat=seat + 1, pin=pin)

    def _remark_whose(self, control: Control, seat: int | None) -> None:
        names = {"control": name_of(control), "seat": None if seat is None else seat + 1}
        if seat is None:
            self._remark(Message("That was {control}, which is no seat's.", names))
        else:
            self._remark(Message("That was {control}: seat {seat}.", names))

    def _find(self, fault: Message) -> None:
        self.findings.append(fault)
        self._remark(fault)

    def _keep(self, values: Values) -> None:
        self._live.learn(values)
        self.learnt |= values


def _hits(touch: Point | None, spot: Point) -> bool:
    return touch is not None and math.dist(touch, spot) <= AIM
