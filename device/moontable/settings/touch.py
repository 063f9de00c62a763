"""How the touch panel lies on the screen, as a builder types it."""

import re

from moontable.inputs.touch_map import PLAIN_MAPS, TouchMap
from moontable.settings import words
from moontable.settings.kinds import Kind
from moontable.text.messages import Message

# Beyond these, most of the screen would be out of a finger's reach.
LEAST_AREA, LARGEST_NUMBER = 0.25, 20

_BY_WORDS = {frozenset(name.split()): touch_map for name, touch_map in PLAIN_MAPS.items()}


class TouchLie(Kind):
    """A few words, or six numbers."""

    def parse(self, typed: str) -> TouchMap:
        plain = words.plain(typed)
        if named := _BY_WORDS.get(frozenset(re.split(r"[ ,_+-]+", plain)) - {"and"}):
            return named
        numbers = re.split(r", ?| ", plain)
        if len(numbers) != len(TouchMap._fields) or not all(re.fullmatch(r"-?\d*\.?\d+", n) for n in numbers):
            raise ValueError
        found = TouchMap(*(round(float(number), 3) + 0.0 for number in numbers))
        if abs(found.area) < LEAST_AREA or max(map(abs, found)) > LARGEST_NUMBER:
            raise ValueError
        return found

    def allowed(self) -> Message:
        return Message(
            "{words}, or the six numbers that the self-test shows", {"words": ", ".join(PLAIN_MAPS)}
        )

    def spell(self, value: TouchMap) -> str:
        names = (name for name, touch_map in PLAIN_MAPS.items() if touch_map == value)
        return next(names, " ".join(f"{number:g}" for number in value))

    def guess(self, typed: str) -> str | None:
        return words.the_one(words.mistyped(typed, PLAIN_MAPS))
