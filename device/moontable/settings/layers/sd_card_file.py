"""What the SD card's file means, given what it said before. An accident to it takes nothing away."""

from typing import NamedTuple

from moontable.settings import problems
from moontable.settings.problems import Problem
from moontable.settings.reader import Reading
from moontable.settings.schema import PIN, Setting, Values
from moontable.settings.schema.strictness import is_guarded, tightening

# These end a remembered line, so that a doubt about it outlasts a restart.
_GOES_ON, _GONE = "…", "∅"


class SdCardFile(NamedTuple):
    values: Values
    typed: Values  # its lines in their order, with the text of those that are guarded
    problems: tuple[Problem, ...] = ()

    def followed_by(self, reading: Reading, in_force: Values) -> "SdCardFile":
        """A deleted line asks for the default only if the file has no mistake, and goes on below it."""
        typed = {
            row: "\n".join(text * is_guarded(row) for text in texts) for row, texts in reading.typed.items()
        }
        lost = self._cut_off(reading)
        if (last := reading.unended) and self._may_go_on(last, typed, reading.stated):
            lost.append(last)
            typed[last] += _GOES_ON
        doubted = {setting: reading.stated[setting] for setting in lost if setting in reading.stated}
        stated = {setting: value for setting, value in reading.stated.items() if setting not in doubted}
        stated |= tightening(doubted.items(), {**in_force, **stated})
        kept = {
            setting: value
            for setting, value in self.values.items()
            if setting not in stated and (lost or (is_guarded(setting) and reading.has_doubts))
        }
        for setting in (*lost, *kept):
            if setting in self.typed and not typed.get(setting, "").endswith(_GOES_ON):
                has_its_place = setting in typed and setting not in lost
                typed[setting] = self.typed[setting].removesuffix(_GONE) + _GONE * (not has_its_place)
        is_untold = doubted or (kept and not reading.problems)
        told = [Problem(None, problems.cut_short([*kept, *lost]))] if is_untold else []
        return SdCardFile({**stated, **kept}, typed, (*reading.problems, *told))

    def _cut_off(self, reading: Reading) -> list[Setting]:
        """The settings that have lost a line, with none left of those that stood below it."""
        # One that was given twice stands at its second line.
        whole = {
            row for row, texts in reading.typed.items() if len(texts) > self.typed.get(row, "").count("\n")
        }
        order = [setting for setting, text in self.typed.items() if not text.endswith(_GONE)]
        last_left = max((place for place, setting in enumerate(order) if setting in whole), default=0)
        has_new_lines = not reading.typed.keys() <= self.typed.keys()
        return [
            setting
            for setting, value in self.values.items()
            if setting not in (*whole, *order[:last_left])
            and (
                setting not in reading.stated
                or (setting in reading.typed and reading.stated[setting] != value)
            )
            and (is_guarded(setting) or not has_new_lines)
        ]

    def _may_go_on(self, last: Setting, typed: Values, stated: Values) -> bool:
        """Whether a file that stops in this line was cut there, as in `pin = 2468` for 246813."""
        if not (is_guarded(last) and last in self.typed and last in stated):
            return False
        if stated[last] == self.values.get(last, last.default):
            return bool(self.typed[last] == typed[last] + _GOES_ON)
        order = [
            setting for setting, text in self.typed.items() if setting == last or not text.endswith(_GONE)
        ]
        below = order[order.index(last) + 1 :]
        # A new PIN is how a parent gets back in, so that is believed even if it is all that is left.
        has_lost_all_below = last != PIN and bool(below) and typed.keys().isdisjoint(below)
        return self.typed[last].startswith(typed[last]) or has_lost_all_below
