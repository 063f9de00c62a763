"""The stars' grid, the creatures who wake in its boxes, and its tile and question."""

from moontable.drawing.faces import Eyes, Mouth, cheek, eyes, head, mouth, nightcap
from moontable.drawing.palette import (
    CREAM,
    GOLD,
    MIDNIGHT,
    NIGHT,
    SEAT_COLOURS,
    SKINS,
    TEAL,
    TWILIGHT,
    VIOLET,
    WHITE,
    WOOD,
    mix,
    shade,
    tint,
)
from moontable.drawing.shapes import ball, block, glow, lit, rods, star, star_outline
from moontable.drawing.svg import Pictures, at, both_sides, box, circle, ellipse, line, path, picture
from moontable.drawing.symbols import OUTLINES
from moontable.games.stars.chart import CHARTS, PITCHES
from moontable.games.stars.drawing import creature_art, picture_art
from moontable.games.stars.ending import PICTURE_HEIGHT
from moontable.stage.seats import SEATS
from tools.art.games.stars.paintings import PAINTED_HEIGHT, PAINTINGS
from tools.art.medallions import framed, hill, stars

SHUTTER = "#161d52"
LOOKS: dict[str, tuple[Eyes, Mouth, complex]] = {  # the last is where a hand is
    "asleep": ("shut", "yawn", 44 + 34j),
    "awake": ("open", "smile", 58 + 20j),
    "glad": ("glad", "laugh", 60 - 26j),
}
FACES = {"heart": -4j, "drop": 14j, "star": 2j, "leaf": 6 - 6j, "flower": 0j, "fish": 15 - 1j}


def creature(seat: int, look: str) -> str:
    """The seat's own symbol come alive, so that its shape tells whose it is as well as its colour."""
    colour, (gaze, lips, hand) = SEAT_COLOURS[seat], LOOKS[look]
    outline, face = OUTLINES[SEATS[seat].symbol], FACES[SEATS[seat].symbol]
    limbs = f"M10 10 Q{hand.real * 0.7} 20 {hand.real * 0.9} {hand.imag * 0.9} M10 14 L15 55 L23 56"
    features = both_sides(cheek(25, 12, 10)) + at(0, -4, eyes(gaze, 15)) + at(0, 14, mouth(lips), scale=0.75)
    return at(
        0,
        -5,
        both_sides(line(limbs, CREAM, 13)) + path(outline, CREAM, CREAM, 8),
        both_sides(line(limbs, shade(colour, 0.15), 7)),
        path(outline, lit(colour, -50, 50), shade(colour, 0.34), 2),
        at(face.real, face.imag, ellipse(0, 4, 37, 31, tint(colour, 0.62)), features, scale=0.62),
        scale=1.5,
    )


def _sleeper() -> str:
    """Dim, since it is only scenery."""
    blanket = path("M-66 44 C-70 -62 70 -62 66 44 Q0 56 -66 44Z", mix(SHUTTER, TWILIGHT, 0.36))
    return blanket + both_sides(line("M12 4 Q23 17 34 4", SHUTTER, 6))


def _star() -> str:
    return glow(0, 0, 54, GOLD, 0.55) + path(star_outline(40), lit(GOLD, -40, 40), CREAM, 3)


def _dotted(length: int, radius: float, colour: str) -> str:
    count = round(length / 32)
    return "".join(circle(length * (n / count - 0.5), 0, radius, colour) for n in range(1, count))


def _bright(length: int) -> str:
    course = f"M{14 - length / 2} 0 L{length / 2 - 14} 0"
    return line(course, MIDNIGHT, 22, 0.55) + line(course, "#e4e4e4", 15) + line(course, WHITE, 7)


def _glowing(length: int) -> str:
    course = f"M{30 - length / 2} 0 L{length / 2 - 30} 0"
    return "".join(line(course, "#7df0d8", width, 0.13) for width in (46, 34, 22)) + _dotted(length, 6, WHITE)


def _tile() -> str:
    pitch, spots = 104, (-104, 0, 104)
    dotted = "".join(
        at(x, y, _dotted(pitch, 4.5, CREAM), turn=turn)
        for x, y, turn in ((52, -104, 0), (104, -52, 90), (-104, 52, 90), (-52, 104, 0))
    )
    drawn = line("M-104 -104 L0 -104 L0 104 L104 104 L104 0 L-104 0Z", tint(GOLD, 0.4), 10)
    won = box(-52, -52, pitch, pitch, 0, "#8fd0f0") + box(52, 52, pitch, pitch, 0, "#c9a6f0")
    awake = at(-52, -52, creature(0, "glad"), scale=0.44) + at(52, 52, creature(3, "awake"), scale=0.44)
    corners = "".join(at(x, y, _star(), scale=0.55) for x in spots for y in spots)
    return at(0, 0, won, dotted, drawn, awake, corners, scale=0.94)


def _stargazer() -> str:
    telescope = block(0, 0, 110, 30, 8, TEAL) + block(62, 0, 34, 44, 8, GOLD) + block(-58, 0, 20, 20, 5, GOLD)
    return (
        stars((-96, -84, 9), (-24, -128, 8), (128, 6, 9))
        + glow(88, -92, 56, GOLD, 0.7)
        + star(88, -92, 32)
        + hill(112, 14, "#3c7f8a")
        + rods(WOOD, ("M30 10 L4 116 M30 10 L60 116", 8))
        + block(-66, 84, 74, 84, 32, VIOLET)
        + at(
            -62,
            18,
            head(SKINS[4], "open", "laugh"),
            at(0, -34, nightcap(VIOLET), flip=True),
            scale=0.72,
            turn=-12,
        )
        + at(32, -12, telescope, turn=-42, scale=0.9)
        + ball(0, 36, 11, SKINS[4])
    )


def pictures() -> Pictures:
    for step, chart in enumerate(CHARTS, 1):
        (width, height), (across, down) = chart.size, chart.pitch
        for number, painting in enumerate(PAINTINGS):
            yield (
                picture_art(number, step),
                picture(width, height, at(0, 0, painting(), scale=height / PAINTED_HEIGHT)),
            )
        hung = round(width * PICTURE_HEIGHT / height)
        frame = (
            box(0, 0, hung + 8, PICTURE_HEIGHT + 8, 12, "none", *edge) for edge in ((WOOD, 22), (CREAM, 12))
        )
        yield f"stars/frame-{step}", picture(hung + 32, PICTURE_HEIGHT + 32, *frame)
        # It laps over its neighbours, or the picture would show in the seams.
        yield (
            f"stars/shutter-{across}x{down}",
            picture(across + 8, down + 8, box(0, 0, across + 8, down + 8, 0, SHUTTER)),
        )
    for length in sorted({length for pitch in PITCHES for length in pitch}):
        yield f"stars/dotted-{length}", picture(length, 16, _dotted(length, 5.5, "#c3c9f5"))
        yield f"stars/glowing-{length}", picture(length, 56, _glowing(length))
        yield f"stars/bright-{length}", picture(length, 24, _bright(length))
    for seat in range(len(SEATS)):
        for look in LOOKS:
            yield creature_art(seat, look), picture(200, 200, creature(seat, look))
    yield "stars/sleeper", picture(140, 110, _sleeper())
    yield "stars/star", picture(110, 110, _star())
    yield "tile/stars", framed(MIDNIGHT, TWILIGHT, _tile())
    yield "ask/stars", framed(NIGHT, "#6a6fc8", _stargazer())
