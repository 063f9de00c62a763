"""The table goes dark when nobody is playing. The touch or slap that wakes it does nothing else."""

import math

# The rest of the waking hand lands a little later.
WAKING_SECONDS = 0.5
# A moon that has gone to bed doesn't leave the light on.
BEDTIME_SLEEP_SECONDS = 60.0
# After this long with no input, the children are taken to have gone.
ATTENDED_SECONDS = 120.0


class Sleep:
    """Whether the table is asleep, and when it was last touched or slapped."""

    def __init__(self, now: float) -> None:
        self.asleep = False
        self.last_input_at = self._kept_awake_at = now
        self._heard_at = -math.inf
        self.devices_opening(now)

    def devices_opening(self, now: float) -> None:
        """A button that is found stuck at power-on is no slap."""
        self._ignores_input_until = now + WAKING_SECONDS

    def note_input(self, now: float) -> bool:
        """Note a touch or a slap. True if the scene should get it."""
        if self.asleep:
            self.asleep, self._ignores_input_until = False, now + WAKING_SECONDS
        self.last_input_at = now
        if heard := now >= self._ignores_input_until:
            self._heard_at = now
        return heard

    def wait_for_picture(self, seconds: float) -> None:
        """A child goes on tapping a screen that is still dark, and can't see what that would choose."""
        self._ignores_input_until += seconds

    def stay_awake(self, now: float) -> None:
        """Begin the wait for sleep again, for what is no play: children at a story, or a parent at work."""
        self.last_input_at = self._kept_awake_at = now

    def take_back(self, since: float) -> None:
        """The inputs since then were nobody's."""
        self.last_input_at = max(since, self._kept_awake_at)
        self._heard_at = min(self._heard_at, since)

    def attended(self, now: float, within: float = ATTENDED_SECONDS) -> bool:
        """Whether anybody seems to be at the table. Switching it on doesn't show that."""
        return not self.asleep and now < self._heard_at + within

    def falls_at(self, minutes: float | None, in_bed: bool) -> float:
        seconds = math.inf if minutes is None else minutes * 60
        return self.last_input_at + (min(seconds, BEDTIME_SLEEP_SECONDS) if in_bed else seconds)
