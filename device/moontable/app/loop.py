"""The frame loop. It sleeps until something is due, and a button's edge wakes it."""

from collections.abc import Callable

from moontable.app.kiosk import Kiosk

FRAME_SECONDS = 1 / 60
# SDL has nothing to wait on, so touches are looked for this often.
POLL_AWAKE_SECONDS = 0.005
POLL_ASLEEP_SECONDS = 0.1


def run(kiosk: Kiosk, stopped: Callable[[], bool]) -> None:
    devices, controls = kiosk.devices, kiosk.controls
    kiosk.step()
    devices.host.ready()
    frame_due = 0.0
    while not stopped() and not devices.screen.closed:
        controls.woken.clear()
        started = devices.clock.now()
        if kiosk.step(draw=started >= frame_due):
            # A little short, so that a screen which waits for its own refresh sets the pace.
            frame_due = started + FRAME_SECONDS * 0.9
        devices.host.alive()
        if controls.slapped() or kiosk.sleep.asleep or not kiosk.use_spare_moment():
            now = devices.clock.now()
            due = min(
                kiosk.next_deadline(),
                now + (POLL_ASLEEP_SECONDS if kiosk.sleep.asleep else POLL_AWAKE_SECONDS),
            )
            controls.woken.wait(max(0.0, min(due, frame_due) - now if frame_due > now else due - now))
