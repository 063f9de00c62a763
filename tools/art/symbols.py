"""Each seat's symbol, and the things that bear it: its pad, its mitten and its cloud."""

from moontable.drawing.palette import CREAM, MIDNIGHT, SEAT_COLOURS, WHITE, mix, shade, tint
from moontable.drawing.shapes import block, halo, lit, polar, scallops, solid, star_outline, twinkle
from moontable.drawing.svg import Paint, Pictures, at, circle, line, linear, path, picture, radial
from moontable.stage.seats import SEATS

OUTLINES = {
    "heart": "M0 46 C-20 32 -50 10 -50 -16 C-50 -46 -12 -52 0 -24 C12 -52 50 -46 50 -16 C50 10 20 32 0 46Z",
    "drop": "M0 -52 C10 -32 34 -8 34 17 C34 36 19 50 0 50 C-19 50 -34 36 -34 17 C-34 -8 -10 -32 0 -52Z",
    "star": star_outline(58, 0.48),
    "leaf": "M46 -46 C48 6 22 40 -24 32 L-39 48 L-48 39 L-32 24 C-40 -22 -6 -48 46 -46Z",
    "flower": scallops([polar(26, 30 + 60 * petal) for petal in range(6)], 1.42, 0.62),
    "fish": "M52 0 C38 -36 -2 -38 -22 -9 L-50 -30 Q-40 0 -50 30 L-22 9 C-2 38 38 36 52 0Z",
}


def symbol(seat: int, fill: Paint, detail: str, edge: str = "", width: float = 0) -> str:
    """About 100 across."""
    name = SEATS[seat].symbol
    details = {
        "leaf": line("M-22 22 L24 -24 M-4 4 L-6 -18 M-4 4 L18 6", detail, 5),
        "flower": circle(0, 0, 13, detail),
        "fish": circle(28, -5, 6, detail) + line("M8 -14 Q0 0 8 14", detail, 4.5),
    }
    outline = OUTLINES[name]
    return (
        (path(outline, edge, edge, 2 * width) if edge else "") + path(outline, fill) + details.get(name, "")
    )


def stamp(seat: int) -> str:
    """The symbol in cream, edged so that it shows even on yellow."""
    colour = SEAT_COLOURS[seat]
    return symbol(seat, CREAM, shade(colour, 0.15), shade(colour, 0.5), 5)


def pad(seat: int, on: bool) -> str:
    colour = SEAT_COLOURS[seat]
    if on:
        around, bezel = halo(70, 85, tint(colour, 0.3), 1), CREAM
        dome = radial(0, 0, 64, (0, tint(colour, 0.75), 1), (0.7, tint(colour, 0.12), 1), (1, colour, 1))
        mark = symbol(seat, WHITE, colour, shade(colour, 0.4), 5)
    else:
        around, bezel = halo(70, 83, MIDNIGHT, 0.45), mix(colour, MIDNIGHT, 0.58)
        dome = radial(0, -8, 70, (0.5, mix(colour, MIDNIGHT, 0.1), 1), (1, mix(colour, MIDNIGHT, 0.3), 1))
        mark = symbol(seat, tint(colour, 0.62), shade(colour, 0.2), shade(colour, 0.45), 4)
    return (
        around
        + circle(0, 0, 73, bezel, WHITE if on else mix(colour, MIDNIGHT, 0.3), 3)
        + circle(0, 0, 62, dome, shade(colour, 0.2 if on else 0.6), 3)
        + line("M-48 -22 Q-40 -42 -20 -49", WHITE, 6, 0.8 if on else 0.3)
        + at(0, 1, mark, scale=0.7)
    )


def mitten(seat: int) -> str:
    colour = SEAT_COLOURS[seat]
    wool = (
        "M-26 46 C-36 34 -56 20 -62 0 C-66 -18 -46 -24 -35 -6 C-42 -46 -22 -67 8 -67 "
        "C42 -67 56 -42 54 -10 C53 14 48 30 42 46Z"
    )
    ribs = " ".join(f"M{x} 49 L{x} 61" for x in range(-18, 36, 13))
    return (
        path(wool, CREAM, CREAM, 11)
        + solid(wool, colour)
        + block(8, 55, 82, 28, 11, CREAM)
        + line(ribs, mix(CREAM, colour, 0.6), 4)
        + at(9, -12, stamp(seat), scale=0.6)
    )


def bank(seat: int) -> str:
    """A long cloud. It is whole, since a screen that isn't 16:9 shows more than its upper half."""
    colour = SEAT_COLOURS[seat]
    upper = (-250, -204 - 36j, -132 - 56j, -46 - 66j, 46 - 66j, 132 - 56j, 204 - 36j)
    rim = (*upper, *(-point for point in upper))
    light = linear(-95j, 10j, (0, tint(colour, 0.5), 1), (1, tint(colour, 0.08), 1))
    sparks = ((-208, -20, 9), (-146, -42, 12), (-80, -28, 8), (74, -50, 12), (150, -26, 9), (212, -20, 7))
    cloud = path(scallops(rim, 0.32, 0.02), light, tint(colour, 0.65), 3)
    return cloud + "".join(twinkle(x, y, size, CREAM) for x, y, size in sparks)


def pictures() -> Pictures:
    for seat, colour in enumerate(SEAT_COLOURS):
        detail = tint(colour, 0.8)
        yield f"symbol/{seat + 1}", picture(120, 120, symbol(seat, lit(colour, -50, 50), detail, CREAM, 5.5))
        yield f"pad/{seat + 1}-off", picture(170, 170, pad(seat, on=False))
        yield f"pad/{seat + 1}-on", picture(170, 170, pad(seat, on=True))
        yield f"mitten/{seat + 1}", picture(150, 150, mitten(seat))
        yield f"bank/{seat + 1}", picture(540, 196, bank(seat))
