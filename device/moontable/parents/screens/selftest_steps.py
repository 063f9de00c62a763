"""The steps of the self-test, each with what to check if it fails."""

from collections.abc import Iterator
from typing import NamedTuple

from moontable.settings import Settings
from moontable.speech.messages import Message
from moontable.stage.die import FACES
from moontable.stage.geometry import Point

CORNERS = (Point(150, 150), Point(1770, 150), Point(1770, 930), Point(150, 930))


class SelfTestStep(NamedTuple):
    """One that waits for no button or touch is a question, for the builder to answer."""

    instruction: Message
    advice: Message
    button: int | None = None
    touch: Point | None = None
    lamp: int | None = None
    face: int = 0
    sound: bool = False


def selftest_steps(settings: Settings) -> Iterator[SelfTestStep]:
    for index, seat in enumerate(settings.seats):
        names = {"seat": index + 1, "pin": seat.button_pin or "–", "usb": seat.usb_button or "–"}
        yield SelfTestStep(
            Message("Press the button of seat {seat}.", names),
            Message(
                "Button {seat} did not answer. Check GPIO {pin} and its ground, or USB button {usb}.", names
            ),
            button=index,
        )
    for index, seat in enumerate(settings.seats):
        if seat.lamp_pin is not None:
            names = {"seat": index + 1, "pin": seat.lamp_pin}
            yield SelfTestStep(
                Message("Is the lamp of seat {seat} lit, and no other?", names),
                Message("Lamp {seat} is wrong. Check GPIO {pin}, and which way round the lamp is.", names),
                lamp=index,
            )
    if pins := settings.hardware.die_pins:
        for face, groups in enumerate(FACES[1:], 1):
            names = {"face": face, "pins": ", ".join(str(pins[group]) for group in sorted(groups))}
            yield SelfTestStep(
                Message("Does the LED die show {face}?", names),
                Message("The die's {face} is wrong. Check GPIO {pins}.", names),
                face=face,
            )
    for number, corner in enumerate(CORNERS, 1):
        yield SelfTestStep(
            Message("Touch the star."),
            Message("Corner {number} did not answer. Check the screen's touch cable.", {"number": number}),
            touch=corner,
        )
    yield SelfTestStep(
        Message("Can you hear the lullaby?"),
        Message("No sound. Check the volume, the speaker's cable, and the amplifier on GPIO 18, 19 and 21."),
        sound=True,
    )
