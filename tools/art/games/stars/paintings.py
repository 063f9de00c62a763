"""The pictures that the boxes uncover. Each grid crops them, so all that matters is in the middle square."""

from moontable.drawing.animals import ANIMALS
from moontable.drawing.moons import MOONS, whole
from moontable.drawing.palette import (
    AMBER,
    BLUE,
    BLUSH,
    CREAM,
    GOLD,
    GRASS,
    GREEN,
    PINK,
    RED,
    TEAL,
    VIOLET,
    WHITE,
    WOOD,
    shade,
    tint,
)
from moontable.drawing.shapes import ball, block, glow, rods, solid, star
from moontable.drawing.svg import at, both_sides, circle, line, path
from tools.art.stories.scenery import cottage, hills, round_tree, sky, wisp

PAINTED_HEIGHT = 660
CAT, PUPPY, RABBIT, FROG, OWL, DUCKLING, ELEPHANT, PIGLET = (animal("open") for animal in ANIMALS)


def _moon(x: float, y: float, scale: float, number: int) -> str:
    return glow(x, y, 210 * scale, CREAM, 0.5) + at(x, y, whole(MOONS[number]), scale=scale)


def _balloon(colour: str, *riders: str) -> str:
    def gore(width: int, paint: str) -> str:
        top, side, neck = 1.4 * width, 1.3 * width, 0.3 * width
        outline = f"M0 -280 C{top} -280 {side} -50 {neck} 50 L{-neck} 50 C{-side} -50 {-top} -280 0 -280Z"
        return solid(outline, paint)

    crew = (at(96 * (n - (len(riders) - 1) / 2), 140, rider, scale=1.15) for n, rider in enumerate(riders))
    return (
        both_sides(line("M50 48 L104 180", CREAM, 5))
        + gore(200, colour)
        + gore(132, CREAM)
        + gore(56, colour)
        + "".join(crew)
        + solid("M-112 172 L112 172 L94 262 Q0 276 -94 262Z", WOOD)
        + line("M-100 206 L100 206 M-96 236 L96 236", shade(WOOD, 0.3), 4)
        + block(0, 174, 240, 22, 11, tint(WOOD, 0.3))
    )


def _flight() -> str:
    return (
        sky("#6a6fd0", "#e79ac0", "#ffd9a0")
        + wisp(-380, -110, 1, WHITE, 0.5)
        + wisp(330, 60, 0.9, WHITE, 0.5)
        + _moon(250, -240, 0.42, 1)
        + hills("#8fb7b0", 200, 150, 230, 170, 210, 160)
        + hills(GRASS, 250, 280, 240, 310, 250, 290)
        + cottage(-260, 286, 0.7, CREAM, RED)
        + round_tree(270, 300, 0.55, GREEN, WOOD)
        + round_tree(-620, 300, 0.7, GREEN, WOOD)
        + at(-500, -40, _balloon(TEAL, FROG), scale=0.5)
        + at(540, -70, _balloon(AMBER, OWL), scale=0.56)
        + _balloon(RED, CAT, RABBIT)
    )


def _rocket() -> str:
    return (
        solid("M-56 170 Q-70 270 0 350 Q70 270 56 170Z", AMBER)
        + solid("M-30 170 Q-36 240 0 290 Q36 240 30 170Z", GOLD)
        + both_sides(solid("M80 20 C170 70 180 160 170 220 Q120 170 60 160Z", RED))
        + solid("M0 -290 C130 -190 140 40 72 180 L-72 180 C-140 40 -130 -190 0 -290Z", CREAM)
        + solid("M0 -290 Q56 -246 80 -176 Q0 -150 -80 -176 Q-56 -246 0 -290Z", RED)
        + block(0, 176, 156, 28, 12, TEAL)
        + ball(0, -50, 82, TEAL)
        + circle(0, -50, 67, "#d8f3ff")
        + at(0, -46, PUPPY, scale=1.1)
        + star(0, 96, 36)
    )


def _planet(x: float, y: float, radius: float, colour: str) -> str:
    ring = f"M{-0.96 * radius} -14 C{-2.6 * radius} 44 {2.6 * radius} 44 {0.96 * radius} -14"
    return at(x, y, ball(0, 0, radius, colour), rods(CREAM, (ring, 9)), turn=-16)


def _space() -> str:
    return (
        sky("#5548b8", "#8a62d0", "#e58cc4", 400)
        + _moon(-220, -210, 0.6, 3)
        + _planet(226, 226, 54, AMBER)
        + _planet(-520, 130, 90, TEAL)
        + at(-540, 2, PIGLET, turn=-12)
        + _moon(540, -100, 0.8, 5)
        + at(20, -14, _rocket(), turn=32)
    )


def _sea(level: float, shift: int, colour: str) -> str:
    waves = " ".join(f"Q{x + 60} {level + 46} {x + 120} {level}" for x in range(-900 + shift, 900, 120))
    return path(f"M{-900 + shift} {level} {waves} L900 400 L-900 400Z", colour, tint(colour, 0.6), 6)


def _voyage() -> str:
    ship = (
        rods(WOOD, ("M0 130 L0 -270", 12))
        + solid("M8 -284 L96 -262 L8 -236Z", RED)
        + solid("M18 -220 Q190 -120 220 30 Q120 6 18 30Z", CREAM)
        + solid("M-18 -196 Q-140 -100 -190 10 Q-100 -8 -18 10Z", PINK)
        + star(96, -56, 42)
        + "".join(
            at(x, 84, sailor, scale=1.2) for x, sailor in ((-150, ELEPHANT), (66, DUCKLING), (176, PIGLET))
        )
        + solid("M-270 100 Q0 156 270 100 C250 220 170 256 0 256 C-170 256 -250 220 -270 100Z", RED)
        + "".join(ball(x, 176, 19, GOLD) for x in (-130, 0, 130))
    )
    island = solid("M-190 130 Q0 -20 190 130Z", "#f3d9a0")
    return (
        sky("#4a78d0", "#7cc0ec", "#d8f3f0", 140)
        + _moon(-230, -226, 0.5, 0)
        + wisp(450, -170, 1, WHITE, 0.6)
        + at(-540, 20, round_tree(50, 80, 0.9, GREEN, WOOD), island, at(-40, 16, FROG))
        + at(560, 20, island, cottage(0, 76, 0.9, CREAM, VIOLET))
        + _sea(120, 0, tint(BLUE, 0.25))
        + at(0, 0, ship, turn=-4)
        + _sea(226, 60, BLUE)
    )


def _tower(x: float, top: float, width: float, colour: str) -> str:
    reach = 0.68 * width
    roof = solid(f"M{-reach} 6 Q-16 -60 0 -130 Q16 -60 {reach} 6Z", colour)
    return (
        block(x, (top + 260) / 2, width, 260 - top, 8, CREAM)
        + at(x, top, roof)
        + star(x, top - 136, 20)
        + block(x, top + 70, 0.62 * width, 88, 0.3 * width, GOLD)
    )


def _castle() -> str:
    rainbow = "".join(
        circle(0, 360, 620 - 30 * n, "none", colour, 31)
        for n, colour in enumerate((BLUSH, AMBER, GOLD, GRASS, TEAL, VIOLET))
    )
    return (
        sky("#58a8e0", "#a8dcf4", "#fff0c8")
        + rainbow
        + _moon(-560, -220, 0.5, 4)
        + wisp(560, -200, 0.9, WHITE, 0.7)
        + hills(GRASS, 220, 170, 240, 230, 160, 220)
        + _tower(0, -160, 130, BLUSH)
        + "".join(block(x, 60, 44, 50, 6, PINK) for x in (-102, -34, 34, 102))
        + block(0, 164, 320, 192, 8, PINK)
        + both_sides(_tower(200, -20, 116, VIOLET))
        + solid("M-62 260 L-62 170 C-62 90 62 90 62 170 L62 260Z", shade(WOOD, 0.3))
        + at(0, -86, OWL, scale=0.72)
        + at(-200, 56, CAT, scale=0.64)
        + at(200, 60, FROG, scale=0.64)
        + hills(GREEN, 270, 290, 250, 250, 290, 260)
        + at(0, 224, RABBIT, scale=1.1)
        + at(-470, 220, ELEPHANT, scale=1.4)
        + at(480, 226, PUPPY, scale=1.3)
    )


PAINTINGS = (_flight, _space, _voyage, _castle)
