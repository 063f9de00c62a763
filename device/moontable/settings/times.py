"""Times of day, as people type them: `19:30`, `7.30 pm`, `20h`, `halb acht`."""

import datetime
import re
from dataclasses import dataclass
from typing import NamedTuple

from moontable.settings import words
from moontable.settings.kinds import UNCLEAR, Kind, either
from moontable.settings.words import any_of, phrases
from moontable.text.messages import Message

_AT = any_of(phrases("at um ab à om a_las a_la alle ore alle_ore o godz. o_godz."))
_O_CLOCK = any_of(phrases("h h. hs hrs u uhr uur heure heures horas oclock o'clock o_clock"))
_MORNING = any_of(phrases("in_the_morning morgens früh du_matin 's_ochtends 's_morgens de_la_mañana rano"))
_MORNING += "|(?:di|del) mattin[ao]"
_EVENING = any_of(
    phrases("in_the_evening abends am_abend du_soir 's_avonds de_la_tarde di_sera della_sera wieczorem")
)
_NIGHT = any_of(phrases("at_night nachts 's_nachts de_la_noche di_notte w_nocy"))
_NAMED_HOURS = dict.fromkeys(phrases("noon midday mittag midi mediodía mezzogiorno południe"), 12)
_NAMED_HOURS |= dict.fromkeys(
    phrases("midnight mitternacht minuit middernacht medianoche mezzanotte północ"), 24
)

_TIME = (
    rf"(?:{_AT} )?(?P<hour>[0-9]{{1,2}})"
    r"(?: ?(?:[:.,;hu]|uhr|uur|heures)? ?(?P<minute>[0-5][0-9])(?::00)?)?"
    rf" ?{_O_CLOCK}? ?(?:(?P<am>a\.? ?m|{_MORNING})|(?P<pm>p\.? ?m|{_EVENING})|(?P<night>{_NIGHT}))?\.?"
)
# In English `half seven` is after seven, and in German and Dutch it is before. So `half 7` is neither.
_HALF_BEFORE = (
    r"\b(?:halb ([a-z]+|[0-9]+)|half (een|twee|drie|vier|vijf|zes|zeven|acht|negen|tien|elf|twaalf))\b"
)
_HALF_AFTER = (
    r"\bhalf (?:past )?([a-z]+)\b|\bhalf past ([0-9]+)"
    rf"|\b([a-z]+|[0-9]+)(?: ?{_O_CLOCK})? {any_of(words.AND_A_HALF)}"
)


class _Typed(NamedTuple):
    """A time as it was typed, on the 24-hour clock."""

    time: datetime.time
    may_be_pm: bool  # nothing says which half of the day it is in


@dataclass(frozen=True)
class TimeOfDay(Kind):
    """With `evening`, a bare `7:30` or `10:30` is refused: as a morning, it would close the table all day."""

    evening: bool = False

    def parse(self, typed: str) -> datetime.time:
        read = _read(typed)
        if not read or (self.evening and read.may_be_pm):
            raise ValueError
        return read.time

    def allowed(self) -> Message:
        examples = either("19:30", "7:30 pm") if self.evening else either("07:30", "7:30 am")
        return Message("a time such as {examples}", {"examples": examples})

    def spell(self, value: datetime.time) -> str:
        return f"{value:%H:%M}" + " am" * (self.evening and value.hour in (10, 11))

    def reason(self, typed: str) -> Message | None:
        return UNCLEAR if _read(typed) else None

    def guess(self, typed: str) -> str | None:
        read = _read(typed)
        if not read or not (self.evening and read.may_be_pm):
            return None
        return self.spell(read.time.replace(hour=read.time.hour + 12))

    def trim(self, typed: str) -> str:
        # The semicolon shares a key with the colon. But `19 ; 20` has the hour that it once was for a note.
        slip = re.match(r"([0-9]{1,2})(?:; ?| ; ?(?=00|15|2[5-9]|[345]))([0-9].*)", typed)
        if slip and (_read(mended := super().trim(f"{slip[1]}:{slip[2]}")) or re.fullmatch("[0-9;]+", typed)):
            return mended
        return super().trim(typed)


def _read(typed: str) -> _Typed | None:
    text = words.plain(typed)
    if re.fullmatch(r"0[0-9]:[0-5][0-9]", text):  # as the default file has it, which needs no big pattern
        return _Typed(datetime.time.fromisoformat(text), may_be_pm=False)
    text = re.sub(_HALF_BEFORE, lambda match: _half_past(match, -1), str(_NAMED_HOURS.get(text, text)))
    match = re.fullmatch(_TIME, words.with_figures(re.sub(_HALF_AFTER, _half_past, text)))
    if not match:
        return None
    hour, minute = int(match["hour"]), int(match["minute"] or 0)
    if hour > 24 or (hour == 24 and minute) or (match["am"] and hour > 12):
        return None
    is_bare = not (match["am"] or match["pm"] or match["night"])
    if not is_bare and hour <= 12:
        hour = hour % 12 + 12 * bool(match["pm"] or (match["night"] and 6 <= hour < 12))
    return _Typed(datetime.time(hour % 24, minute), is_bare and hour < 12 and match["hour"][0] != "0")


def _half_past(match: re.Match[str], shift: int = 0) -> str:
    hour = words.with_figures(next(filter(None, match.groups())))
    return f"{int(hour) + shift or 12}:30" if re.fullmatch("[0-9]{1,2}", hour) else match[0]
