"""The faces that every actor in the stories can make, at the size of a sandman's."""

from typing import NamedTuple

from moontable.drawing.faces import THROAT, TONGUE, eye, mouth
from moontable.drawing.palette import DAYLIGHT, INK, WHITE
from moontable.drawing.shapes import solid
from moontable.drawing.svg import at, both_sides, circle, ellipse, line, path

DOWN, OUT, UP, AT_CHEEKS = 124 + 76j, 150 + 36j, 152 - 12j, 76 + 70j


class Mood(NamedTuple):
    eyes: str
    mouth: str
    brows: float | None = None  # their slant in degrees: above zero is sorry, and below it cross
    hand: complex = DOWN  # a moon's, on our right; the other mirrors it
    gaze: complex = 0j  # how far the whole face turns
    cries: bool = False


EYES = {
    "open": eye("open"),
    "shut": eye("shut"),
    "glad": eye("glad"),
    "wide": circle(0, 0, 11.5, WHITE, INK, 1.6) + at(0, 0, eye("open"), scale=0.75),
    "squeezed": line("M8 -6 L-7 0 L8 6", INK, 3.8),
    "narrow": ellipse(0, 1.5, 5.5, 3.5, INK) + line("M-9 -1 L9 -1", INK, 3.4),
    "spiral": line("M0 0 C4 -3 6 4 0 5 C-8 6 -8 -6 0 -7 C10 -8 13 6 4 10", INK, 2.6),
}
FANGS = both_sides(path("M6 -4 L14 -4 L10 5Z", WHITE))
MOUTHS = {
    "smile": mouth("smile"),
    "laugh": mouth("laugh"),
    "snore": at(0, 0, mouth("snore"), scale=0.8),
    "yawn": mouth("yawn"),
    "oh": ellipse(0, 5, 7, 9, THROAT) + ellipse(0, 10, 4, 3, TONGUE),
    "frown": line("M-9 6 Q0 -3 9 6", INK, 3.6),
    "flat": line("M-6 3 Q0 1 7 3", INK, 3.6),
    "wobble": line("M-13 4 Q-9 -2 -5 3 Q0 9 4 3 Q9 -2 13 4", INK, 3.2),
    "tiny": ellipse(0, 3, 2.6, 3.2, THROAT),
    "grin": at(0, 1, line("M-15 -4 Q0 4 15 -4", INK, 3.4), at(0, 3.5, FANGS, scale=0.8)),
    "roar": path("M-20 -4 Q0 -10 20 -4 C27 38 -27 38 -20 -4Z", THROAT)
    + path("M-11 22 Q0 8 11 22 Q0 32 -11 22Z", TONGUE)
    + at(0, -1.5, FANGS, scale=0.8),
}
MOODS = {
    "smile": Mood("open", "smile"),
    "glad": Mood("glad", "laugh", hand=UP),
    "content": Mood("shut", "smile"),
    "left": Mood("open", "flat", gaze=-22),
    "right": Mood("open", "smile", gaze=22),
    "wary": Mood("open", "flat", 14, gaze=22),
    "up": Mood("open", "snore", gaze=12 - 20j),
    "peer": Mood("wide", "tiny", hand=OUT, gaze=6 + 14j),
    "reach": Mood("open", "oh", hand=146 - 42j, gaze=12 - 20j),
    "wow": Mood("wide", "oh", 6, OUT),
    "squint": Mood("narrow", "flat", 14),
    "worried": Mood("open", "frown", 20),
    "sad": Mood("open", "frown", 26, 110 + 92j, 6j, cries=True),
    "scared": Mood("wide", "wobble", 24, AT_CHEEKS),
    "strain": Mood("squeezed", "flat", -10, OUT),
    "dizzy": Mood("spiral", "wobble", hand=OUT),
    "fierce": Mood("open", "grin", -20, UP),
    "squeak": Mood("squeezed", "tiny", 14, OUT),
    "roar": Mood("squeezed", "roar", -22, UP, 8 - 10j),
    "yawn": Mood("shut", "yawn", 12, 148 - 30j),
    "asleep": Mood("shut", "snore", hand=104 + 92j, gaze=6j),
}
TEAR = solid("M0 -13 C4 -5 9 0 9 5 C9 16 -9 16 -9 5 C-9 0 -4 -5 0 -13Z", DAYLIGHT)


def eyes(mood: Mood, apart: float, brow_colour: str = INK, brow_width: float = 2.6) -> str:
    one = EYES[mood.eyes]
    # Open eyes aren't mirrored, so that the light catches both from one side.
    pair = at(apart, 0, one) + at(-apart, 0, one, flip=mood.eyes == "squeezed")
    if mood.brows is not None:
        brow = line("M-7 1 Q0 -2 7 1", brow_colour, brow_width)
        pair += both_sides(at(apart, -18 if mood.eyes == "wide" else -15, brow, turn=mood.brows))
    return pair + (at(apart + 4, 17, TEAR, scale=0.5) if mood.cries else "")


def lips(mood: Mood) -> str:
    return MOUTHS[mood.mouth]
