"""The things that bear a seat's symbol: its pad, its mitten and its cloud."""

from moontable.drawing.palette import CREAM, MIDNIGHT, SEAT_COLOURS, WHITE, mix, shade, tint
from moontable.drawing.shapes import block, halo, lit, scallops, solid, twinkle
from moontable.drawing.svg import Pictures, at, circle, line, linear, path, picture, radial
from moontable.drawing.symbols import symbol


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
