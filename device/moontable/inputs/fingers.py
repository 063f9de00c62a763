"""Tells fingertips from palms, and follows each until it lets go."""

import math
from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from moontable.inputs.events import MOUSE, Finger, Lift, Slide, Tap, Touch
from moontable.inputs.sizes import Sizes

# Where its size doesn't tell, a palm is known by its crowd: points that land close and together.
PALM_MILLIMETRES = 28
PALM_SECONDS = 0.15
PALM_POINTS = 3
# A palm takes a few reports to spread, so a contact that lands broad is watched for this long.
SPREAD_SECONDS = 0.06
SLIP_MILLIMETRES = 20
TAP_SECONDS, TAP_MILLIMETRES = 0.25, 5
# Some panels repeat each touch as a mouse's click, at once or after the finger has gone.
ECHO_SECONDS = 1.0
# Screens lose finger-ups, so the oldest finger is let go when there are more than any has.
MOST_FINGERS = 24

FingerEvent = Touch | Slide | Tap | Lift


@dataclass
class _Held:
    """A finger that is down."""

    landed: Finger
    largest: float  # in millimetres
    palm: bool
    watched_until: float = math.inf  # when it becomes a fingertip, if it has not spread


class Fingers:
    """The fingers that are down, and where each landed.

    A contact that is being watched lands twice: at once as a palm, which may slap a pad, and then as a
    fingertip if that is what it turns out to be.
    """

    def __init__(self) -> None:
        self._down: dict[int, _Held] = {}
        self._sizes = Sizes()
        self._recent: deque[Finger] = deque(maxlen=3 * MOST_FINGERS)  # landings and liftings

    @property
    def next_deadline(self) -> float:
        """When to `feed` it, though nothing has happened."""
        return min((contact.watched_until for contact in self._down.values()), default=math.inf)

    def feed(self, batch: Sequence[Finger], millimetre: float, now: float = -math.inf) -> list[FingerEvent]:
        """Sort one poll's fingers. `millimetre` is its length in stage units."""
        self._recent.extend(finger for finger in batch if finger.id != MOUSE and finger.phase != "move")
        batch = [finger for finger in batch if not self._is_echo(finger, millimetre)]
        crowd = self._landings() + [finger for finger in batch if finger.phase == "down"]
        found: list[FingerEvent] = []
        for finger in batch:
            found += self._fingertips(finger.time)
            if finger.id in self._down:
                found += self._follow(finger, millimetre)
            if finger.phase == "down":
                if len(self._down) >= MOST_FINGERS:
                    found.append(self._let_go(next(iter(self._down)), finger.time))
                found.append(self._land(finger, _spread(finger, batch), crowd, millimetre))
        return [*found, *self._fingertips(now)]

    def _is_echo(self, click: Finger, millimetre: float) -> bool:
        if click.id != MOUSE or click.phase != "down":
            return False
        lately = [finger for finger in self._recent if abs(click.time - finger.time) < ECHO_SECONDS]
        return any(click.apart(finger) < SLIP_MILLIMETRES * millimetre for finger in lately)

    def _land(self, finger: Finger, size: float, crowd: Sequence[Finger], millimetre: float) -> Touch:
        # Of two fingers side by side the first one counts; of a crowd, none.
        palm = (
            self._sizes.is_palm(size)
            or _neighbours(finger, self._landings(), millimetre) > 0
            or _neighbours(finger, crowd, millimetre) >= PALM_POINTS
        )
        contact = self._down[finger.id] = _Held(finger, size, palm)
        if not palm and self._sizes.is_broad(size):
            contact.palm, contact.watched_until = True, finger.time + SPREAD_SECONDS
        return Touch(finger.id, finger.x, finger.y, finger.time, contact.palm)

    def _follow(self, finger: Finger, millimetre: float) -> Iterator[FingerEvent]:
        contact = self._down[finger.id]
        contact.largest = max(contact.largest, finger.millimetres or 0.0)
        if spread := self._sizes.is_palm(contact.largest):
            contact.watched_until = math.inf
        if finger.phase in ("leave", "up") and contact.watched_until < math.inf:
            yield _as_fingertip(contact)
        distance = contact.landed.apart(finger)
        if finger.phase == "move" or (finger.phase != "down" and distance):
            # A fingertip that turns into a palm has had its tap, but holds nothing down.
            slipped = distance > SLIP_MILLIMETRES * millimetre or (spread and not contact.palm)
            yield Slide(finger.id, finger.x, finger.y, slipped)
        if finger.phase in ("down", "up"):
            yield self._let_go(finger.id, finger.time)
        elif finger.phase == "leave" and _is_tap(contact.landed, finger, millimetre):
            yield Tap(finger.id, finger.time)

    def _fingertips(self, now: float) -> list[Touch]:
        """Those that have been watched for long enough."""
        return [_as_fingertip(contact) for contact in self._down.values() if contact.watched_until <= now]

    def _landings(self) -> list[Finger]:
        return [contact.landed for contact in self._down.values()]

    def _let_go(self, finger: int, time: float) -> Lift:
        self._sizes.learn(self._down.pop(finger).largest)
        return Lift(finger, time)


def _as_fingertip(contact: _Held) -> Touch:
    contact.palm, contact.watched_until = False, math.inf
    return Touch(contact.landed.id, contact.landed.x, contact.landed.y, contact.landed.time)


def _is_tap(landed: Finger, left: Finger, millimetre: float) -> bool:
    return left.time - landed.time < TAP_SECONDS and landed.apart(left) < TAP_MILLIMETRES * millimetre


def _spread(landing: Finger, batch: Sequence[Finger]) -> float:
    """How large it is known to have grown just after landing."""
    return max(
        finger.millimetres or 0.0
        for finger in batch
        if finger.id == landing.id and 0 <= finger.time - landing.time < SPREAD_SECONDS
    )


def _neighbours(finger: Finger, others: Sequence[Finger], millimetre: float) -> int:
    return sum(
        abs(finger.time - other.time) < PALM_SECONDS and finger.apart(other) < PALM_MILLIMETRES * millimetre
        for other in others
    )
