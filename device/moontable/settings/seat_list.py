"""The seats that a table has, as people type them: `1, 3, 4, 6`, `1-4`, `all but 2 and 5`."""

import re

from moontable.settings import words
from moontable.settings.kinds import UNCLEAR, Kind, or_else
from moontable.text.messages import Message

ALL_SEATS = (1, 2, 3, 4, 5, 6)
FEWEST_SEATS = 3  # so that every game has room for its players

_SEAT = words.any_of(
    words.phrases(
        "seat seats platz plätze place places plaats plaatsen puesto puestos posto posti miejsce miejsca"
    )
)
_TO = words.any_of(words.phrases("- .. to bis à tot t/m al do"))
_RANGE = re.compile(rf"\b([1-6]) ?{_TO} ?([1-6])\b")
_CHAIN = re.compile(r"\d ?- ?\d ?- ?\d")  # its dashes may be commas
_TOKEN = re.compile(rf"[^ ,.+&/\[\](){words.QUOTES}]+")
_FILLERS = words.AND | words.phrases("only nur seulement alleen solo tylko")


class SeatList(Kind):
    """Some of the seats, by the numbers that people know them by."""

    is_list = True

    def parse(self, typed: str) -> tuple[int, ...]:
        seats = _named(typed)
        if len(seats) < FEWEST_SEATS or len(set(seats)) < len(seats):
            raise ValueError
        return tuple(sorted(seats))

    def allowed(self) -> Message:
        return or_else(Message("three or more different seats from 1 to 6, such as 1, 3, 4, 6"), "all")

    def spell(self, value: tuple[int, ...]) -> str:
        return "all" if value == ALL_SEATS else ", ".join(map(str, value))

    def reason(self, typed: str) -> Message | None:
        return UNCLEAR if _CHAIN.search(words.plain(typed)) else None

    def trim(self, typed: str) -> str:
        # A semicolon with only seats after it is part of the list.
        listed, *parts = re.split("#|//", typed)[0].split(";")
        for part in parts:
            if not _named(part):
                break
            listed += f",{part}"
        return super().trim(listed.strip())


def _named(typed: str) -> list[int]:
    """Empty if any of it makes no sense."""
    text = words.with_figures(re.sub(rf"\b{_SEAT}(?![a-z])", " ", words.plain(typed)))
    if _CHAIN.search(text):
        return []
    tokens = [token for token in _TOKEN.findall(_RANGE.sub(_spelt_out, text)) if token not in _FILLERS]
    if tokens and tokens[0] in words.ALL:
        tokens = tokens[1:]
        if tokens in ([], ["6"]):  # `all six`
            return list(ALL_SEATS)
        if tokens[0] not in words.EXCEPT:
            return []
    excepting = bool(tokens) and tokens[0] in words.EXCEPT
    figures = tokens[excepting:]
    if not figures or not set(figures) <= set(map(str, ALL_SEATS)):
        return []
    seats = list(map(int, figures))
    return [seat for seat in ALL_SEATS if seat not in seats] if excepting else seats


def _spelt_out(span: re.Match[str]) -> str:
    """One that runs backwards makes no sense."""
    return " ".join(map(str, range(int(span[1]), int(span[2]) + 1))) or "?"
