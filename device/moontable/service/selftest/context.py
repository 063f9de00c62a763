"""What the self-test needs of the table, beyond what any scene has."""

from collections.abc import Callable, Mapping
from typing import NamedTuple, Protocol

from moontable.inputs.events import Control
from moontable.service.selftest.figures import Figures
from moontable.settings import LiveSettings
from moontable.stage.viewport import Viewport


class Probes(Protocol):
    """For timing the devices."""

    def now(self) -> float:
        """Unlike a scene's time, it runs on during a step."""

    def waited(self) -> float:
        """How long the screen took over the last frame, with the wait for its refresh."""

    def screen(self) -> str:
        """Its size, and what draws on it."""

    def has_lamp(self, seat: int) -> bool:
        """Whether there is a pin to write, and it works."""

    def source(self, control: Control) -> str:
        """What it is wired to, and so what the time of its press is worth."""


class SelfTestContext(NamedTuple):
    live: LiveSettings
    viewport: Callable[[], Viewport]
    closed_since: Mapping[Control, float]  # the controls that are closed now
    probes: Probes
    figures: Figures
