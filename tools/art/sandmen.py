"""The round fellows who stand for the players: sandmen by night, builders by day."""

from moontable.drawing.faces import FIGURE_EYES, hard_hat, nightcap
from moontable.drawing.figures import POSES, SHADOW, figure, magnifier, tummy
from moontable.drawing.palette import (
    AMBER,
    BLUE,
    CREAM,
    GOLD,
    RED,
    SEAT_COLOURS,
    SKINS,
    WOOD,
    shade,
    tint,
)
from moontable.drawing.shapes import block, rods, solid
from moontable.drawing.svg import Pictures, at, both_sides, circle, line, path, picture


def _player(seat: int, name: str, hat: str, in_play: bool) -> str:
    """In play, the table adds the open eyes itself."""
    colour, skin, pose = SEAT_COLOURS[seat], SKINS[seat], POSES[name]
    if in_play and name in FIGURE_EYES:
        pose = pose._replace(eyes=None)
    drawn = figure(pose, colour, skin, tummy(seat), hat)
    return drawn + magnifier(skin) if name == "search" else drawn


def sandman(seat: int, pose: str, in_play: bool = False) -> str:
    cap = nightcap(SEAT_COLOURS[seat], flying=pose in ("hop", "cheer", "oops"))
    return _player(seat, pose, cap, in_play)


def builder(seat: int, pose: str) -> str:
    return _player(seat, pose, hard_hat(SEAT_COLOURS[seat]), in_play=True)


def young_builder(pose: str) -> str:
    """The child whose site it is. His dungarees and curls set him apart from the players."""
    denim = shade(BLUE, 0.15)
    dungarees = (
        solid(
            "M-67 72 L-32 72 L-30 42 L30 42 L32 72 L67 72 C62 102 34 113 0 113 C-34 113 -62 102 -67 72Z",
            denim,
        )
        + both_sides(rods(denim, ("M24 46 L32 16", 9)), circle(22, 51, 5, GOLD))
        + line("M8 76 L12 54", WOOD, 6)
        + block(0, 80, 36, 26, 8, tint(denim, 0.25))
    )
    curls = both_sides(*(circle(x, y, 12, "#6b3b2a") for x, y in ((55, 20), (42, 13), (26, 8), (8, 7))))
    return figure(POSES[pose], CREAM, SKINS[1], dungarees, curls + at(0, -4, hard_hat(GOLD)), boots=RED)


def key() -> str:
    bow = "M2 -8 C-16 -56 52 -62 47 -22 Q44 -6 30 0 Q44 6 47 22 C52 62 -16 56 2 8Z"
    holes = "".join(
        f"M13 {y} C13 {y + 13} 33 {y + 13} 33 {y} C33 {y - 13} 13 {y - 13} 13 {y}Z" for y in (-26, 26)
    )
    brass = tint(AMBER, 0.2)
    return (
        block(-22, 0, 58, 17, 6, brass)
        + path(bow + holes, GOLD, shade(brass, 0.34), 3)
        + block(-4, 0, 13, 29, 6, brass)
    )


def pictures() -> Pictures:
    for seat in range(len(SEAT_COLOURS)):
        for pose in POSES:
            ground = "" if pose == "hop" else SHADOW
            yield f"sandman/{seat + 1}-{pose}", picture(220, 260, ground, sandman(seat, pose, in_play=True))
            yield f"builder/{seat + 1}-{pose}", picture(220, 260, ground, builder(seat, pose))
    yield "site/builder", picture(220, 260, SHADOW, young_builder("wait"))
    yield "site/builder-cheer", picture(220, 260, SHADOW, young_builder("cheer"))
    yield "sandman/key", picture(110, 110, key())
