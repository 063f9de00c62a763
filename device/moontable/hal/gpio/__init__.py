"""The arcade buttons, their lamps and the LED die, through gpiozero."""

from moontable.hal.gpio.mock import MockButtons, mock_factory
from moontable.hal.gpio.panel import open_panel

__all__ = ["MockButtons", "mock_factory", "open_panel"]
