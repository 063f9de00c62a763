"""Claims the pins that the settings name, and makes do without those that it can't have."""

import contextlib
import logging
from collections.abc import Callable
from typing import Any

from gpiozero import InputDevice, OutputDevice

from moontable.hal.devices import Panel, SignalSink
from moontable.hal.gpio.backend import Backend, NoGpioError, open_backend
from moontable.hal.gpio.edges import EdgeListener, Timing
from moontable.settings import Settings
from moontable.stage.die import FACES
from moontable.text.messages import Message

log = logging.getLogger(__name__)

# Those that are safe to claim unasked. Doing that to I2C's, I2S's or the serial port's would cut them off.
SPARE_PINS = (*range(4, 14), 16, 17, 20, *range(22, 28))


def open_panel(
    settings: Settings,
    sink: SignalSink,
    searching: bool = False,
    *,
    now: Callable[[], float],
    factory: Any = None,
) -> Panel:
    """Open the Pi's own pins, or those of a mock `factory`. Never raises for missing hardware.

    While `searching` for buttons, it listens to the spare pins too.
    """
    if settings.hardware.gpio == "off":
        log.info("GPIO: none, because gpio = off")
        return NoPanel()
    began = now()
    if factory is not None:
        return GpioPanel(Backend(factory, Timing.MOCK, "mock pins"), settings, sink, searching, now, began)
    try:
        backend = open_backend(settings.hardware.gpio)
    except NoGpioError as error:
        log.warning("No GPIO, so no wired buttons, lamps or LED die: %s", error)
        return NoPanel(Message("The wired buttons, lamps and die can't be reached."))
    return GpioPanel(backend, settings, sink, searching, now, began)


class NoPanel:
    """The `Panel` of a table with no GPIO."""

    def __init__(self, *faults: Message) -> None:
        self.faults = faults

    def light(self, lamps: frozenset[int], die: int) -> None:
        """There is nothing to light."""

    def close(self) -> None:
        """There is nothing to free."""


class GpioPanel:
    """The real `Panel`. A pin that fails is reported, and the others go on working."""

    def __init__(
        self,
        backend: Backend,
        settings: Settings,
        sink: SignalSink,
        searching: bool,
        now: Callable[[], float],
        began: float,
    ) -> None:
        self.faults: list[Message] = []
        self._backend = backend
        self._lamp_pins = [seat.lamp_pin for seat in settings.seat_wiring]
        self._die_pins = settings.hardware.die_pins or ()
        self._lit: set[int] = set()
        wired = [seat.button_pin for seat in settings.seat_wiring if seat.button_pin is not None]
        # No `bounce`: lgpio would stamp the last bounce, and a bouncier switch would lose races.
        self._buttons = {
            pin: button for pin in wired if (button := self._claim(InputDevice, pin, pull_up=True))
        }
        for pin in set(SPARE_PINS if searching else ()) - {*wired, *self._lamp_pins, *self._die_pins}:
            with contextlib.suppress(Exception):  # nobody asked for it, so it may well be busy
                self._buttons[pin] = InputDevice(pin, pull_up=True, pin_factory=backend.factory)
        self._lights = {
            pin: light
            for pin in (*self._lamp_pins, *self._die_pins)
            if pin is not None and (light := self._claim(OutputDevice, pin))
        }
        pins = {number: button.pin for number, button in self._buttons.items()}
        self._listener = EdgeListener(pins, backend.timing, sink, now)
        # So a button that is down all through a rewiring seems to have bounced at most.
        self._listener.start(found_since=began)
        log.info("GPIO: %s, with %s", backend.description, self._listener.timing.value)

    @property
    def timing(self) -> Timing:
        return self._listener.timing

    def has_lamp(self, seat: int) -> bool:
        return self._lamp_pins[seat] in self._lights

    def light(self, lamps: frozenset[int], die: int) -> None:
        wanted = {self._lamp_pins[seat] for seat in lamps}
        wanted.update(pin for group, pin in enumerate(self._die_pins) if group in FACES[die])
        lit = {pin for pin in self._lights if pin in wanted}
        for pin in lit ^ self._lit:
            try:
                self._lights[pin].value = pin in lit
            except Exception as error:
                self._lose(pin, error)
                _close(self._lights.pop(pin))
                lit.discard(pin)
        self._lit = lit

    def close(self) -> None:
        self.light(frozenset(), 0)
        self._listener.stop()
        for device in (*self._buttons.values(), *self._lights.values()):
            _close(device)
        self._lights.clear()
        if self._backend.timing is not Timing.MOCK:  # a mock factory is its caller's
            _close(self._backend.factory)
        self._listener.let_go()

    def _claim(self, kind: Callable[..., Any], pin: int, **options: bool) -> Any:
        try:
            return kind(pin, pin_factory=self._backend.factory, **options)
        except Exception as error:  # the libraries' errors share no base class
            self._lose(pin, error)
            return None

    def _lose(self, pin: int, error: Exception) -> None:
        log.warning("Playing without GPIO %d: %s", pin, error)
        self.faults.append(Message("Pin GPIO {pin} is busy or broken.", {"pin": pin}))


def _close(thing: Any) -> None:
    try:
        thing.close()
    except Exception as error:
        log.debug("Could not free a pin: %s", error)
