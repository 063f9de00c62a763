"""The far side of gpiozero's mock pins: a hand on the buttons, and an eye on the lamps and the die."""

from collections import deque
from typing import Any

from gpiozero.pins.mock import MockFactory, MockPin

from moontable.settings import Settings
from moontable.stage.die import FACES

PI_5 = "c04170"
HISTORY_LENGTH = 100


class PanelPin(MockPin):  # type: ignore[misc]
    """It can be held closed, and remembers only its latest changes."""

    states: deque[object]
    held = False

    def drive_high(self) -> None:
        if not self.held:  # a pull-up is no match for a closed switch
            super().drive_high()

    def clear_states(self) -> None:
        super().clear_states()
        self.states = deque(self.states, maxlen=HISTORY_LENGTH)


def mock_factory() -> Any:
    return MockFactory(revision=PI_5, pin_class=PanelPin)


class MockButtons:
    """Presses the buttons and reads the lights, on the pins that the settings name."""

    def __init__(self, factory: Any, settings: Settings) -> None:
        def find(number: int | None) -> Any:
            return None if number is None else factory.pin(number)

        self._factory, self.settings = factory, settings
        self._buttons = [seat.button_pin for seat in settings.seats]
        self._lamps = [find(seat.lamp_pin) for seat in settings.seats]
        self._die = [find(number) for number in settings.hardware.die_pins or ()]

    def set(self, seat: int, closed: bool) -> None:
        """Close or open a seat's button, if it has one."""
        if (number := self._buttons[seat]) is not None:
            self.set_pin(number, closed)

    def set_pin(self, number: int, closed: bool) -> None:
        """The same for a button that the settings may know nothing of."""
        pin = self._factory.pin(number)
        pin.held = closed
        if closed:
            pin.drive_low()
        else:
            pin.drive_high()

    def lamps(self) -> frozenset[int]:
        return _lit(self._lamps)

    def die(self) -> int:
        """The face that the LEDs show: 0 if they are dark, or make no face."""
        groups = set(_lit(self._die))
        return FACES.index(groups) if groups in FACES else 0


def _lit(pins: list[Any]) -> frozenset[int]:
    return frozenset(
        index for index, pin in enumerate(pins) if pin and pin.function == "output" and pin.state
    )
