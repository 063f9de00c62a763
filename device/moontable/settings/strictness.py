"""Which value stands when a setting is given twice, or mistyped. A mistake must never lift a limit."""

import datetime
import math
from collections.abc import Mapping, Sequence
from typing import Any

from moontable.settings.kinds import RESET
from moontable.settings.limits import MINUTES_A_DAY, SAME
from moontable.settings.schema import FIXED_SECTIONS, PIN, ZONE, Setting, Values

_TIME = FIXED_SECTIONS["time"]
_GAMES = FIXED_SECTIONS["table"]["games"]
_ON_OTHER_DAYS = {_TIME["weekend_minutes"]: _TIME["day_minutes"], _TIME["weekend_bedtime"]: _TIME["bedtime"]}
_WAKE = _TIME["wake"]


def is_limit(setting: Setting) -> bool:
    return setting in (PIN, _GAMES) or (setting.section == "time" and setting != ZONE)


def choose(candidates: Mapping[Setting, Sequence[Any]]) -> dict[Setting, Any]:
    """A limit's strictest value. Any other setting has one only if its lines agree."""
    chosen: dict[Setting, Any] = {}
    # A bedtime is measured from wake, and `same` by the other days.
    for setting in sorted(candidates, key=lambda setting: (setting != _WAKE, setting in _ON_OTHER_DAYS)):
        first, *others = values = candidates[setting]
        if all(other == first for other in others):
            chosen[setting] = first
        elif is_limit(setting):
            chosen[setting] = _strictest(setting, values, chosen)
    return {setting: chosen[setting] for setting in candidates if setting in chosen}


def _strictest(setting: Setting, values: Sequence[Any], others: Values) -> Any:
    if setting == PIN:
        return min(reversed(values), key=lambda pin: (pin is None, pin == RESET))
    if setting == _GAMES:
        in_all = tuple(game for game in values[0] if all(game in value for value in values))
        return in_all or min(reversed(values), key=len)
    if setting in (_WAKE, _TIME["rest_minutes"]):
        return max(values)

    def allowance(value: Any) -> float:
        if value == SAME:
            value = others.get(_ON_OTHER_DAYS[setting])
        if isinstance(value, datetime.time):
            return (_minutes(value) - _minutes(others.get(_WAKE, _WAKE.default))) % MINUTES_A_DAY or math.inf
        return math.inf if value is None else float(value)

    return min(values, key=allowance)


def _minutes(time: datetime.time) -> int:
    return time.hour * 60 + time.minute
