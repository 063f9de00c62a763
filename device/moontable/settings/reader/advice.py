"""What to suggest for a line that was refused. No advice is better than wrong advice."""

import re
from collections.abc import Iterable, Iterator, Mapping
from enum import Enum, auto
from typing import NamedTuple

from moontable.settings import problems
from moontable.settings.problems import Problem
from moontable.settings.schema import PIN, Schema, Setting, Values
from moontable.settings.schema.clashes import settle
from moontable.settings.schema.strictness import is_limit
from moontable.text.messages import Message


class Fix(Enum):
    """How much of a line to suggest."""

    LINE = auto()
    KEY = auto()  # if its value is fine, which then need not be shown
    NONE = auto()


class Slip(NamedTuple):
    """A refused line, where it is clear which setting was meant."""

    line: int
    complaint: Message
    setting: Setting
    typed: str  # the value alone
    fix: Fix = Fix.LINE


def advise(
    schema: Schema, slips: Iterable[Slip], values: Values, stated: Values, lines: Mapping[Setting, int]
) -> Iterator[Problem]:
    """Each slip as a problem. Following any one piece of the advice, or all of it, makes no new problem.

    `values` are the file's before their clashes were settled, and `stated` after.
    """
    clashes = settle(schema, values)[1]
    advised: dict[Setting, object] = {}

    def passes(slip: Slip, value: object) -> bool:
        if slip.setting in advised or lines[slip.setting] != slip.line:
            return False  # the setting would be given twice
        trials = ({**values, **earlier, slip.setting: value} for earlier in ({}, advised))
        return all(clash in clashes for trial in trials for clash in settle(schema, trial)[1])

    for slip in slips:
        setting, fix, stands = slip.setting, None, None
        if is_limit(setting) and setting in stated and stated[setting] in setting.kind.made_out(slip.typed):
            stands = _as_line(slip, stated[setting])
        if slip.fix != Fix.NONE and (meant := setting.kind.meant(slip.typed)) and passes(slip, meant[0]):
            only_key = slip.fix == Fix.KEY and setting.kind.accepts(slip.typed)
            fix = setting.key if only_key else _as_line(slip, meant[0])
            advised[setting] = meant[0]
        yield Problem(slip.line, problems.with_advice(slip.complaint, fix, stands))


def _as_line(slip: Slip, value: object) -> str | None:
    """None for what no message may hold: a line that lifts a limit, or figures that may be a stray PIN."""
    setting = slip.setting
    lifts = is_limit(setting) and value in (None, setting.default)
    if lifts or setting == PIN or re.search(r"\d{4}", slip.typed):
        return None
    return f"{setting.key} = {setting.kind.spell(value)}"
