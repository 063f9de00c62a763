"""Small things that scenes scatter, stretch and tint; and the die."""

from moontable.drawing.palette import AMBER, CREAM, GOLD, RED, WHITE, WOOD, shade, tint
from moontable.drawing.shapes import (
    billow,
    glow,
    polar,
    rods,
    scallops,
    soft_shadow,
    solid,
    star,
    star_outline,
    twinkle,
    zigzags,
)
from moontable.drawing.svg import Pictures, at, box, circle, line, linear, pair, path, picture, radial

PIPS = {
    1: (0j,),
    2: (1 - 1j, -1 + 1j),
    3: (1 - 1j, 0j, -1 + 1j),
    4: (1 - 1j, -1 + 1j, 1 + 1j, -1 - 1j),
    5: (1 - 1j, -1 + 1j, 1 + 1j, -1 - 1j, 0j),
    6: (1 - 1j, -1 + 1j, 1 + 1j, -1 - 1j, 1 + 0j, -1 + 0j),
}


def die(face: int) -> str:
    walnut = shade(WOOD, 0.62)
    grain = "M-50 -18 Q-10 -26 52 -14 M-52 20 Q0 10 50 22 M-30 52 Q0 46 34 52 M-34 -50 Q0 -56 30 -49"
    pips = [pip * 34 for pip in PIPS[face]]
    return (
        soft_shadow(0, 1, 136, 136, 30)
        + box(
            0,
            0,
            131,
            131,
            28,
            radial(0, 0, 92, (0, shade(WOOD, 0.45), 1), (1, walnut, 1)),
            tint(WOOD, 0.25),
            6,
        )
        + line(grain, shade(WOOD, 0.9), 2.5, 0.25)
        + "".join(glow(pip.real, pip.imag, 27, AMBER, 0.95) for pip in pips)
        + "".join(circle(pip.real, pip.imag, 13, CREAM, GOLD, 3) for pip in pips)
    )


def perch() -> str:
    rim = (-92 - 6j, -44 - 22j, 26 - 24j, 90 - 8j, 86 + 32j, 30 + 34j, -36 + 34j, -90 + 30j)
    return billow(scallops(rim, 0.45, -0.02), -45, 58)


def _mist() -> str:
    pale = "#c6caf1"

    def puff(centre: complex, radius: float, core: float) -> str:
        x, y = centre.real, centre.imag
        stops = (core, pale, 1), ((1 + core) / 2, pale, 0.35), (1, pale, 0)
        return circle(x, y, radius, radial(x, y, radius, *stops))

    fringe = ((0, 54), (38, 40), (74, 50), (116, 56), (156, 40), (192, 52), (232, 46), (274, 56), (320, 44))
    return (
        puff(0, 132, 0.91)
        + "".join(puff(polar(150 - size, angle), size, 0.6) for angle, size in fringe)
        + "".join(at(0, 0, glow(0, -48, 84, WHITE, 0.4), turn=turn) for turn in (20, 140, 260))
    )


def _vignette() -> str:
    fade = (0, WHITE, 0.95), (0.25, WHITE, 0.5), (0.6, WHITE, 0.13), (1, WHITE, 0)
    long = box(0, -115, 500, 48, 0, linear(-135j, -91j, *fade))
    short = box(-220, 0, 48, 290, 0, linear(-240, -196, *fade))
    return long + short + at(0, 0, long, short, turn=180)


def _halo() -> str:
    """Clear in the middle, since light behind a pale half would drown its outline."""
    stops = (0.7, WHITE, 0), (0.8, WHITE, 0.5), (0.88, WHITE, 0.16), (1, WHITE, 0)
    return circle(0, 0, 178, radial(0, 0, 178, *stops)) + circle(0, 0, 142, "none", WHITE, 7)


def _rays() -> str:
    wedges = (
        f"M0 0 L{pair(polar(220, turn - 7))} L{pair(polar(220, turn + 7))}Z" for turn in range(0, 360, 30)
    )
    light = radial(0, 0, 216, (0, WHITE, 1), (0.55, WHITE, 0.75), (1, WHITE, 0))
    return path(" ".join(wedges), light) + glow(0, 0, 150, WHITE, 0.7)


def _hoop() -> str:
    """Grey within white, so that a tint leaves it two shades of one colour."""
    return circle(0, 0, 206, "none", "#8a8a96", 27) + circle(0, 0, 206, "none", WHITE, 19)


def _ray() -> str:
    """It widens from left to right, and has soft edges."""
    light = linear(-198, 198, (0, WHITE, 0.5), (0.6, WHITE, 0.16), (0.9, WHITE, 0))
    return "".join(path(f"M-198 -{n} L198 -{n + 62} L198 {n + 62} L-198 {n}Z", light) for n in (5, 10, 15))


def _bump() -> str:
    """Little dashes, as round a knock in a comic."""
    ends = [(polar(34, turn), polar(56, turn)) for turn in (-42, 0, 42)]
    return at(0, 36, line(" ".join(f"M{pair(near)} L{pair(far)}" for near, far in ends), CREAM, 9))


def _goal() -> str:
    cloth = "M-44 -84 Q-14 -96 14 -82 Q38 -72 62 -80 L46 -46 L62 -14 Q38 -6 14 -16 Q-14 -30 -44 -18Z"
    pole = rods(CREAM, ("M-46 -88 L-46 96", 8))
    return solid(cloth, RED) + star(2, -52, 24) + pole + circle(-46, -94, 10, GOLD)


def pictures() -> Pictures:
    for face in PIPS:
        yield f"die/{face}", picture(150, 150, die(face))
    plump = solid(star_outline(37, 0.56), GOLD) + path(star_outline(19, 0.56), CREAM, opacity=0.55)
    yield "fx/glow", picture(256, 256, glow(0, 0, 128, WHITE))
    yield "fx/ring", picture(300, 300, circle(0, 0, 142, "none", WHITE, 12))
    yield "fx/halo", picture(360, 360, _halo())
    yield "fx/hoop", picture(444, 444, _hoop())
    yield "fx/ray", picture(400, 160, _ray())
    yield "fx/bump", picture(100, 60, _bump())
    yield "fx/rays", picture(440, 440, _rays())
    yield "fx/goal", picture(140, 220, _goal())
    yield "fx/pennant", picture(80, 80, path("M-32 -30 Q0 -24 32 -30 L0 36Z", WHITE, "#d6d6de", 3))
    yield "fx/disc", picture(256, 256, circle(0, 0, 127, WHITE))
    yield "fx/dot", picture(32, 32, circle(0, 0, 15, WHITE))
    yield "fx/spark", picture(64, 64, glow(0, 0, 22, WHITE, 0.5), twinkle(0, 0, 31))
    yield "fx/star", picture(72, 72, at(0, 1, plump))
    yield "fx/mist", picture(300, 300, _mist())
    yield "fx/zzz", picture(120, 120, zigzags())
    yield "fx/rim", picture(480, 270, _vignette())
    yield "fx/perch", picture(240, 120, perch())
