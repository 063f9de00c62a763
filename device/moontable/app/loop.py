"""The frame loop. It sleeps until something is due, or an input wakes it."""

import sys
from collections.abc import Callable
from contextlib import closing

from moontable.app.kiosk import Kiosk
from moontable.hal.system.waker import Waker

POLL_ASLEEP_SECONDS = 0.1  # for inputs that can't be waited on
# Python would let a busy loop keep the pins' thread waiting for 5 ms.
THREAD_TURN_SECONDS = 0.0003


def run(kiosk: Kiosk, stopped: Callable[[], bool]) -> None:
    devices = kiosk.devices
    kiosk.step()
    devices.host.ready()
    kiosk.outputs.speaker.start()
    kiosk.sleep.devices_opening(devices.clock.now())  # USB's waited for the first frame
    sys.setswitchinterval(THREAD_TURN_SECONDS)
    with closing(Waker()) as waker:
        kiosk.controls.wake = waker.wake
        while not stopped() and not devices.screen.closed:
            kiosk.step(draw=devices.clock.now() >= kiosk.pacer.earliest)
            devices.host.alive()
            if kiosk.controls.slapped() or kiosk.sleep.asleep or not kiosk.use_spare_moment():
                waker.wait(devices.inputs.files, _seconds_free(kiosk))


def _seconds_free(kiosk: Kiosk) -> float:
    now, poll = kiosk.devices.clock.now(), kiosk.devices.inputs.next_poll
    if kiosk.sleep.asleep:
        return min(kiosk.next_deadline(), max(poll, now + POLL_ASLEEP_SECONDS)) - now
    return min(kiosk.next_deadline(), poll, kiosk.pacer.next_deadline) - now
