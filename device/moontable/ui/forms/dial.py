"""The values that a setting's plus and minus buttons step through."""

from collections.abc import Sequence
from datetime import time
from typing import Any, NamedTuple

from moontable.settings.kinds import OneOf
from moontable.settings.kinds.times import SAME
from moontable.settings.schema import Setting

SMALL_HOURS = time(4)


class Dial(NamedTuple):
    """Plus always means more or later. A dial that can be off has a switch beside it."""

    setting: Setting
    others: Sequence[Any] = ()  # that it can step to, such as the file's own value

    @property
    def has_switch(self) -> bool:
        return self.switched_off in self._listed

    @property
    def switched_off(self) -> Any:
        """A weekend's switch says whether it differs from the other days."""
        return SAME if SAME in self._listed else None

    def turned(self, value: Any, way: int) -> Any:
        """The next step up or down, or at the end the same value. One from the file may lie between two."""
        steps = list(dict.fromkeys([*self._listed, *self.others, value]))
        if self.setting.about and self.setting.about.steps:
            steps = sorted(
                (step for step in steps if step == value or step != self.switched_off), key=self._size
            )
        index = steps.index(value) + way
        return steps[index] if 0 <= index < len(steps) else value

    @property
    def _listed(self) -> Sequence[Any]:
        kind, about = self.setting.kind, self.setting.about
        return kind.options if isinstance(kind, OneOf) else about.steps if about else ()

    def _size(self, value: Any) -> tuple[bool, bool, Any]:
        """No limit is more than any, and a bedtime in the small hours is later than one in the evening."""
        past_midnight = isinstance(value, time) and value < SMALL_HOURS and self.setting.key != "wake"
        return value is None, past_midnight, value
