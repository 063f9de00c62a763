"""What the card's file means, given what it said before. An accident to it takes nothing away."""

from typing import NamedTuple

from moontable.settings import problems
from moontable.settings.problems import Problem
from moontable.settings.reader import Reading
from moontable.settings.schema import PIN, Setting, Values
from moontable.settings.strictness import is_guarded, tightening

_GOES_ON = "…"


class CardFile(NamedTuple):
    values: Values
    typed: Values  # its lines in their order, with the text of those that are guarded
    problems: tuple[Problem, ...] = ()

    def followed_by(self, reading: Reading, in_force: Values) -> "CardFile":
        """A deleted line asks for the default only if the file has no mistake, and goes on below it."""
        stated = dict(reading.stated)
        typed = {setting: text * is_guarded(setting) for setting, text in reading.typed.items()}
        lost = self._cut_off(reading)
        if (last := reading.unended) and self._may_go_on(last, reading):
            guess, typed[last] = stated.pop(last), typed[last] + _GOES_ON
            stated |= tightening([(last, guess)], {**in_force, **stated})
            lost.append(last)
        gone = [setting for setting in self.values if setting not in stated]
        doubted = [setting for setting in gone if is_guarded(setting) and reading.has_doubts]
        kept = {setting: self.values[setting] for setting in (gone if lost else doubted)}
        told = [Problem(None, problems.cut_short([*kept, *lost]))] if lost or kept else []
        return CardFile({**stated, **kept}, typed, reading.problems or tuple(told))

    def _cut_off(self, reading: Reading) -> list[Setting]:
        """The settings that have gone, with none of the lines left that stood below them."""
        order = list(self.typed)
        left = [place for place, setting in enumerate(order) if setting in reading.typed]
        has_new_lines = len(left) < len(reading.typed)
        accounted_for = {*order[: max(left, default=0)], *reading.typed, *reading.stated}
        return [
            setting
            for setting in self.values
            if setting not in accounted_for and (is_guarded(setting) or not has_new_lines)
        ]

    def _may_go_on(self, last: Setting, reading: Reading) -> bool:
        """Whether a file that stops in this line was cut there, as in `pin = 2468` for 246813."""
        if not (is_guarded(last) and last in self.typed and last in reading.typed and last in reading.stated):
            return False
        if reading.stated[last] == self.values.get(last, last.default):
            return self.typed[last] == reading.typed[last] + _GOES_ON
        order = list(self.typed)
        below = order[order.index(last) + 1 :]
        is_shorter = self.typed[last].startswith(reading.typed[last])
        # A new PIN is how a parent gets back in, so that is believed even if it is all that is left.
        return is_shorter or (last != PIN and bool(below) and reading.typed.keys().isdisjoint(below))
