"""Settings written out: the commented file for parents, and JSON for scripts."""

import datetime
import textwrap

from moontable.settings.schema import SEAT_SECTIONS, Schema, Setting
from moontable.settings.sections import Settings

_INTRODUCTION = """\
# Moontable's settings
#
# Change what stands after an = sign, and save this file as plain text under
# the same name. Lines that start with # are only notes.
#
# A mistake does no harm. That one setting keeps its usual value, and the
# parents' corner on the table tells you which line to mend.
#
# Some settings can be changed in the parents' corner too. The change that the
# table saw last is the one that counts, there or here.
"""
_ABOUT_SEATS = "The six seats go clockwise round the table, and all have the same four settings."
_LEFT_UNSET = ("moons",)  # stating these, even at their defaults, changes what the table does


def default_text(schema: Schema) -> str:
    """The file as it is first installed. It is plain ASCII, which no editor can garble."""
    parts = [_INTRODUCTION]
    for heading, section in schema.sections.items():
        if heading == SEAT_SECTIONS[0]:
            parts.append(_note(_ABOUT_SEATS))
        if heading in SEAT_SECTIONS[1:]:
            parts.append(f"[{heading}]\n" + "".join(map(_line, section.values())))
        else:
            parts.append(f"[{heading}]\n" + "\n".join(map(_explained_line, section.values())))
    return "\n".join(parts)


def as_json(schema: Schema, settings: Settings) -> dict[str, dict[str, object]]:
    values = schema.values(settings)
    return {
        heading: {key: _json_value(values[setting]) for key, setting in section.items()}
        for heading, section in schema.sections.items()
    }


def _explained_line(setting: Setting) -> str:
    return _note(setting.explanation) + _note(f"Allowed: {setting.kind.allowed()}.") + _line(setting)


def _line(setting: Setting) -> str:
    return f"{'# ' * (setting.key in _LEFT_UNSET)}{setting.key} = {setting.kind.spell(setting.default)}\n"


def _note(text: str) -> str:
    return textwrap.fill(text, 78, initial_indent="# ", subsequent_indent="# ") + "\n"


def _json_value(value: object) -> object:
    if isinstance(value, datetime.time):
        return f"{value:%H:%M}"
    if isinstance(value, tuple):
        return list(value)
    return None if value == "off" else value
