"""The settings: their defaults, the file that a parent edits, and the changes made on the table."""

from moontable.settings.live import LiveSettings
from moontable.settings.problems import Problem
from moontable.settings.reader import Reading, read_file
from moontable.settings.render import as_json, default_text
from moontable.settings.sections import (
    Domino,
    HardwareSettings,
    Journey,
    Memory,
    Rally,
    ScreenSettings,
    SeatSettings,
    Settings,
    SoundSettings,
    TableSettings,
    TimeSettings,
)

__all__ = [
    "Domino",
    "HardwareSettings",
    "Journey",
    "LiveSettings",
    "Memory",
    "Problem",
    "Rally",
    "Reading",
    "ScreenSettings",
    "SeatSettings",
    "Settings",
    "SoundSettings",
    "TableSettings",
    "TimeSettings",
    "as_json",
    "default_text",
    "read_file",
]
