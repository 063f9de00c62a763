"""Checks across settings: one thing a pin, one seat a USB button, and a night that has a length."""

from collections.abc import Iterator
from typing import NamedTuple

from moontable.settings import problems
from moontable.settings.kinds.times import SAME
from moontable.settings.schema import FIXED_SECTIONS, SEAT_LIST, Schema, Setting, Values, absent_sections
from moontable.text.messages import Message

# Settings that draw from the same pool can't share a value.
_POOLS = {
    "button_pin": "gpio",
    "lamp_pin": "gpio",
    "die_pins": "gpio",
    "usb_button": "usb",
    "wake": "clock",
    "bedtime": "clock",
    "weekend_bedtime": "clock",
}


class Clash(NamedTuple):
    """Two settings that can't both stand."""

    setting: Setting  # the one that gives way
    message: Message


def settle(schema: Schema, values: Values) -> tuple[Values, list[Clash]]:
    """The values that can stand together. Each of the others goes back to its default.

    That default may be in use in its turn, so this repeats. It ends, because no two defaults clash.
    """
    standing = dict(values)
    clashes = []
    while clash := next(_clashes(schema, standing), None):
        del standing[clash.setting]
        clashes.append(clash)
    return standing, clashes


def _clashes(schema: Schema, values: Values) -> Iterator[Clash]:
    # A default never gives way, and wake gives way before a bedtime, so that the limit stands.
    moved = [setting for setting, value in values.items() if value != setting.default]
    moved.sort(key=lambda setting: setting.key == "wake")
    holders: dict[tuple[str, object], Setting] = {}
    sections = FIXED_SECTIONS.keys() - absent_sections(values.get(SEAT_LIST, SEAT_LIST.default))
    for setting in [setting for setting in schema.settings if setting not in moved] + moved:
        value = values.get(setting, setting.default)
        if setting.section not in sections or setting.key not in _POOLS or value in (None, SAME):
            continue
        for claim in value if isinstance(value, tuple) else (value,):
            holder = holders.setdefault((_POOLS[setting.key], claim), setting)
            if holder != setting and {holder.key, setting.key} != {"bedtime", "weekend_bedtime"}:
                shown = claim if isinstance(claim, int) else setting.kind.spell(claim)
                yield Clash(setting, problems.clash(setting, holder, shown))
