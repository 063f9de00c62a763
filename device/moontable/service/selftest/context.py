"""What the self-test needs of the table, beyond what any scene has."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from moontable.inputs.events import Control
from moontable.settings import LiveSettings
from moontable.stage.viewport import Viewport


class SelfTestContext(NamedTuple):
    live: LiveSettings
    viewport: Callable[[], Viewport]
    closed_since: Mapping[Control, float]  # the controls that are closed now
