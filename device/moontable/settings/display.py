"""A setting's value as the parents' corner shows it."""

import datetime
from typing import Any

from moontable.settings.game_list import GameList
from moontable.settings.kinds import Language, OneOf, Passcode
from moontable.settings.limits import ALLOWANCES, AS_OTHER_DAYS, NO_LIMIT, SAME
from moontable.settings.schema import Setting
from moontable.settings.seat_list import SeatList
from moontable.settings.sections import AMPLIFIER
from moontable.text.messages import LANGUAGES, Message

YES, NO, OFF = Message("yes"), Message("no"), Message("off")
AUTOMATIC, ALL = Message("automatic"), Message("all")


def shown(setting: Setting, value: Any) -> Message | str:
    kind, about = setting.kind, setting.about
    if about is None:
        return kind.spell(value)
    if value is None and setting.key in ALLOWANCES:
        return NO_LIMIT
    if value is None or isinstance(value, bool):
        return OFF if value is None else YES if value else NO
    if isinstance(kind, Passcode):
        return "••••"
    if isinstance(kind, Language):
        return LANGUAGES[value]
    if isinstance(kind, GameList):
        return ALL if value == setting.default else _listed([kind.titles.get(game, game) for game in value])
    if isinstance(kind, SeatList):
        return ALL if value == setting.default else kind.spell(value)
    if isinstance(kind, OneOf) and value in kind.names:
        return kind.names[value]
    if value in (SAME, "auto"):
        return AS_OTHER_DAYS if value == SAME else AUTOMATIC
    if value == AMPLIFIER:
        return Message("amplifier")
    if isinstance(value, datetime.time):
        return f"{value:%H:%M}"
    return about.unit.filled(number=f"{value:g}") if about.unit else str(value)


def _listed(names: list[Message | str]) -> Message | str:
    first, *rest = names
    return Message("{first}, {rest}", {"first": first, "rest": _listed(rest)}) if rest else first
