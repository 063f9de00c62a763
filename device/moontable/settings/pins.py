"""The pins of a Raspberry Pi's header, as a builder types them."""

import re

from moontable.settings import words
from moontable.settings.kinds import Kind
from moontable.settings.quantities import Number
from moontable.text.messages import Message

# The GPIO number of each pin that has one we can use, by its place on the 40-pin header.
# fmt: off
_GPIO_AT = {
    3: 2, 5: 3, 7: 4, 8: 14, 10: 15, 11: 17, 12: 18, 13: 27, 15: 22, 16: 23, 18: 24, 19: 10, 21: 9,
    22: 25, 23: 11, 24: 8, 26: 7, 29: 5, 31: 6, 32: 12, 33: 13, 35: 19, 36: 16, 37: 26, 38: 20, 40: 21,
}
# fmt: on
_BY_PLACE = r"(?:board|header|physical|phys|j8)[ _:-]?(?:pin ?)?"


class GpioPin(Number):
    """A pin of the header by its BCM number. Pins 0 and 1 belong to an add-on board's memory chip."""

    def __init__(self) -> None:
        super().__init__(2, 27, whole=True)

    def parse(self, typed: str) -> float:
        return super().parse(_without_prefixes(typed))

    def reason(self, typed: str) -> Message | None:
        return _about_places(_places(typed))

    def guess(self, typed: str) -> str | None:
        places = _places(typed)
        return str(_GPIO_AT[places[0]]) if len(places) == 1 else None


class DiePins(Kind):
    """The LED die's four pins."""

    is_list = True

    def parse(self, typed: str) -> tuple[float, ...]:
        numbers = re.findall(rf"[^ ,/\[\](){words.QUOTES}]+", _without_prefixes(typed))
        pins = tuple(map(GpioPin().parse, numbers))
        if not len(pins) == len(set(pins)) == 4:
            raise ValueError
        return pins

    def allowed(self) -> Message:
        pin = GpioPin()
        return Message("four different numbers from {low} to {high}", {"low": pin.low, "high": pin.high})

    def spell(self, value: tuple[int, ...]) -> str:
        return ", ".join(map(str, value))

    def reason(self, typed: str) -> Message | None:
        return _about_places(_places(typed))

    def guess(self, typed: str) -> str | None:
        places = _places(typed)
        return self.spell(tuple(_GPIO_AT[place] for place in places)) if places else None

    def trim(self, typed: str) -> str:
        return super().trim(re.sub(r"^(\w+) ?; ?(\w+) ?; ?(\w+) ?;", r"\1,\2,\3,", typed))


def _without_prefixes(typed: str) -> str:
    return re.sub(r"\b(?:gpio|bcm)[ _-]?", "", words.plain(typed))


def _places(typed: str) -> list[int]:
    """The places on the header that were typed, if they say so or one is too high for a GPIO number."""
    match = re.fullmatch(
        rf"({_BY_PLACE})?(?:pins? ?)?([0-9]{{1,2}}(?:[ ,]+[0-9]{{1,2}})*)", words.plain(typed)
    )
    places = [int(place) for place in re.findall("[0-9]+", match[2])] if match else []
    is_sure = match and (match[1] or max(places) > GpioPin().high)
    return places if is_sure and set(places) <= _GPIO_AT.keys() else []


def _about_places(places: list[int]) -> Message | None:
    if not places:
        return None
    return Message("Header pin {place} is GPIO {pin}.", {"place": max(places), "pin": _GPIO_AT[max(places)]})
