"""Small things that scenes scatter, stretch and tint; and the die."""

from moontable.drawing.palette import AMBER, CREAM, GOLD, WHITE, WOOD, shade, tint
from moontable.drawing.shapes import (
    billow,
    glow,
    polar,
    scallops,
    soft_shadow,
    solid,
    star_outline,
    twinkle,
    zigzags,
)
from moontable.drawing.svg import Pictures, at, box, circle, line, linear, pair, path, picture, radial
from moontable.games.common.buzzing.drawing import RIM_BEND, RIM_STRIP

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
    """A round puff with no up. Its middle is plain, for a seat's symbol."""

    def puff(radius: float, billows: int, turn: float) -> str:
        return scallops([polar(radius, turn + 360 * n / billows) for n in range(billows)], 0.42, 0.02)

    curl = line("M-26 -88 C-6 -112 26 -108 28 -90 C28 -76 10 -74 8 -86", WHITE, 6)
    return (
        path(puff(122, 12, 0), "#aeb3ea", "#8b90d6", 4)
        + path(puff(104, 10, 12), "#c6caf3")
        + "".join(at(0, 0, curl, turn=turn) for turn in range(12, 372, 72))
        + path(puff(58, 8, 0), "#d9dcfa")
    )


def _aura() -> str:
    """Light as a picture book prints it, in flat rings."""
    rings = ((96, 0.16), (82, 0.26), (68, 0.45))
    return "".join(circle(0, 0, radius, WHITE, opacity=opacity) for radius, opacity in rings)


def _pool() -> str:
    rays = " ".join(f"M{pair(polar(130, turn))} L{pair(polar(148, turn))}" for turn in range(0, 360, 15))
    return circle(0, 0, 117, WHITE) + line(rays, WHITE, 9)


def _rim(course: str) -> str:
    """Grey beside white, like the hoop."""
    return line(course, "#9a9aa6", 36) + line(course, WHITE, 24)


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


def pictures() -> Pictures:
    for face in PIPS:
        yield f"die/{face}", picture(150, 150, die(face))
    plump = solid(star_outline(37, 0.56), GOLD) + path(star_outline(19, 0.56), CREAM, opacity=0.55)
    yield "fx/glow", picture(256, 256, glow(0, 0, 128, WHITE))
    yield "fx/aura", picture(256, 256, _aura())
    yield "fx/ring", picture(300, 300, circle(0, 0, 142, "none", WHITE, 12))
    yield "fx/halo", picture(360, 360, _halo())
    yield "fx/hoop", picture(444, 444, _hoop())
    yield "fx/ray", picture(400, 160, _ray())
    yield "fx/bump", picture(100, 60, _bump())
    yield "fx/rays", picture(440, 440, _rays())
    yield "fx/pool", picture(312, 312, _pool())
    yield "fx/pennant", picture(80, 80, path("M-32 -30 Q0 -24 32 -30 L0 36Z", WHITE, "#d6d6de", 3))
    yield "fx/disc", picture(256, 256, circle(0, 0, 127, WHITE))
    yield "fx/dot", picture(32, 32, circle(0, 0, 15, WHITE))
    yield "fx/brush", picture(72, 72, circle(0, 0, 35.5, WHITE))
    yield "fx/spark", picture(64, 64, glow(0, 0, 22, WHITE, 0.5), twinkle(0, 0, 31))
    yield "fx/star", picture(72, 72, at(0, 1, plump))
    yield "fx/mist", picture(300, 300, _mist())
    yield "fx/zzz", picture(120, 120, zigzags())
    yield "fx/rim", picture(RIM_STRIP, 40, _rim(f"M-{RIM_STRIP} 0 H{RIM_STRIP}"))
    half = RIM_BEND // 2
    bend = f"M-{RIM_BEND} {half} H-{half} A{RIM_BEND} {RIM_BEND} 0 0 0 {half} -{half} V-{RIM_BEND}"
    yield "fx/rim-corner", picture(RIM_BEND + 40, RIM_BEND + 40, _rim(bend))
    yield "fx/perch", picture(240, 120, perch())
