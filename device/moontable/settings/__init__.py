"""The settings: their defaults, the file that a parent edits, and the changes made on the table."""

from moontable.settings.live import LiveSettings
from moontable.settings.problems import Problem
from moontable.settings.reader import Reading, read_file
from moontable.settings.render import as_json, default_text
from moontable.settings.schema import Schema
from moontable.settings.sections import GameOptions, Settings

__all__ = [
    "GameOptions",
    "LiveSettings",
    "Problem",
    "Reading",
    "Schema",
    "Settings",
    "as_json",
    "default_text",
    "read_file",
]
