"""What lies round the building site: its lawn and scaffolding, and the view at the end of a puzzle."""

from moontable.drawing.palette import (
    CREAM,
    DAYLIGHT,
    GOLD,
    GRASS,
    MIDNIGHT,
    SAND,
    SLATE,
    STEEL,
    VIOLET,
    WHITE,
    WOOD,
    mix,
    shade,
    tint,
)
from moontable.drawing.shapes import ball, block, rods, rounded
from moontable.drawing.svg import (
    Pictures,
    at,
    both_sides,
    box,
    circle,
    dashes,
    ellipse,
    line,
    linear,
    path,
    picture,
)
from tools.art.games.yard.ground import TARMAC
from tools.art.house import bush, tree
from tools.art.medallions import rays

RIGHT, BOTTOM = 490, 290  # of the view, to the middle of its frame


def scaffold() -> str:
    """One storey of it, open in the middle so that the building shows."""
    side = rods(tint(STEEL, 0.3), ("M122 -56 V50 M164 -56 V50 M122 46 L164 -42", 4))
    return both_sides(side, block(143, -48, 54, 10, 3, WOOD))


def _cloud(x: float, y: float, scale: float) -> str:
    puffs = (circle(*puff, WHITE) for puff in ((-28, -6, 24), (6, -18, 30), (38, -2, 20)))
    return at(x, y, box(0, 6, 136, 32, 16, WHITE), *puffs, scale=scale)


def _crane() -> str:
    mast = "M-9 0 " + " ".join(f"L{9 if n % 2 else -9} {-20 * n}" for n in range(1, 20))
    jib = "M-20 -392 " + " ".join(f"L{-20 - 16 * n} {-402 if n % 2 else -392}" for n in range(1, 17))
    return (
        line("M-270 -404 L0 -436 L30 -404 M-262 -390 V-356", SLATE, 3)
        + block(0, -214, 28, 444, 4, VIOLET)
        + block(-124, -397, 320, 20, 6, VIOLET)
        + line(f"{mast} {jib}", tint(VIOLET, 0.7), 3.5)
        + rods(SLATE, ("M-262 -352 v8 c14 4 10 22 -2 22 q-9 0 -10 -9", 3))
        + ball(-262, -354, 7, GOLD)
        + block(-4, -366, 42, 36, 9, VIOLET)
        + box(-7, -367, 26, 22, 6, tint(DAYLIGHT, 0.5))
        + block(0, 4, 56, 16, 6, SLATE)
    )


def view() -> str:
    """A page of the picture book. The town, the lorry and the builders are put on it."""
    sky = linear(-BOTTOM * 1j, -60j, (0, "#8fd0f3", 1), (1, tint(DAYLIGHT, 0.7), 1))
    sides = f"L{RIGHT} 200 L{-RIGHT} 200Z"
    ridge = "C-420 -196 -260 -190 -120 -176 C40 -160 120 -110 260 -126 Q420 -140"
    far = f"M{-RIGHT} -130 {ridge} {RIGHT} -90 {sides}"
    near = f"M{-RIGHT} -10 C-300 -44 -120 -20 40 -6 Q280 10 {RIGHT} -30 {sides}"
    frame = (0, 0, 2 * RIGHT, 2 * BOTTOM, 60)
    return (
        box(*frame, "none", MIDNIGHT, 20, 0.12)
        + box(*frame, sky)
        + at(-40, -228, rays(36, 47, range(0, 360, 30), GOLD, 5), ball(0, 0, 28, tint(GOLD, 0.2)))
        + _cloud(-360, -236, 0.7)
        + _cloud(-180, -248, 0.5)
        + path(far, mix(GRASS, DAYLIGHT, 0.32), shade(GRASS, 0.06), 3)
        + path(near, GRASS, shade(GRASS, 0.12), 3)
        + box(0, 220, 2 * RIGHT, 140, 60, GRASS)
        + ellipse(236, 166, 246, 62, tint(SAND, 0.15))
        + "".join(at(x, y, bush(), scale=0.55) for x, y in ((-446, 150), (-30, 112)))
        + at(444, 168, _crane())
        + box(0, 232, 2 * RIGHT, 62, 0, TARMAC)
        + dashes(f"M{20 - RIGHT} 232 H{RIGHT}", CREAM, 5, "34 30")
        + box(*frame, "none", CREAM, 14)
    )


def cottage() -> str:
    """A building that was finished long ago, and is far off by now. The table tints it."""
    return (
        box(0, 10, 38, 30, 3, WHITE, STEEL, 2)
        + path(rounded((-27 - 2j, -28j, 27 - 2j), 4), "#c9a59c")
        + box(-8, 16, 9, 16, 3, SLATE)
        + box(8, 10, 10, 10, 2, SLATE, opacity=0.5)
    )


def pictures() -> Pictures:
    lawn = ellipse(0, 3, 196, 32, shade(GRASS, 0.14)) + ellipse(0, 0, 191, 28, GRASS)
    yield "yard/lawn", picture(400, 76, lawn)
    yield "yard/tree", picture(140, 248, tree())
    yield "yard/scaffold", picture(350, 128, scaffold())
    yield "delivery/view", picture(2 * RIGHT + 24, 2 * BOTTOM + 24, view())
    yield "delivery/cottage", picture(60, 60, cottage())
