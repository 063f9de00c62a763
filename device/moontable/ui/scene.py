"""The base of every screen."""

import math
from abc import ABC, abstractmethod
from collections.abc import Iterable

from moontable.inputs.events import Press, UsbButton
from moontable.ui.context import SceneContext
from moontable.ui.layout import Layout


class Scene(ABC):
    """One screen. It says where things belong, and answers input. It draws nothing, and never waits."""

    name: str
    backdrop = "sky/night"
    playing = False  # whether time here counts as play time
    stays_awake = False

    def __init__(self, context: SceneContext) -> None:
        self.context = context
        self.effects = context.effects
        self.opened = context.now

    @property
    def now(self) -> float:
        return self.context.now

    @abstractmethod
    def arrange(self, layout: Layout) -> None:
        """Say where everything belongs now, and change nothing else.

        It is called after each input and deadline, and at the moments that it gave to `layout.expire_at`.
        """

    def art_to_preload(self) -> Iterable[str]:
        """The beginnings of the names of the art that will be wanted soon."""
        return ()

    # Most scenes have no use for most of these.

    def press(self, press: Press) -> None:  # noqa: B027
        """A seat's button or pad was slapped."""

    def release(self, seat: int) -> None:  # noqa: B027
        """It was let go."""

    def usb_button(self, button: UsbButton) -> None:  # noqa: B027
        """Any button of a USB encoder, whether or not it belongs to a seat."""

    def advance(self) -> None:  # noqa: B027
        """The time of `next_deadline` has come."""

    def next_deadline(self) -> float:
        return math.inf
