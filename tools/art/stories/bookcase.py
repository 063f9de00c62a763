"""The story shelf: its planks, its buttons, and the seven moons' books, made of their stories' own actors."""

import re

from moontable.drawing.books import book
from moontable.drawing.palette import AMBER, CREAM, GOLD, RED, TEAL, TWILIGHT, VIOLET, WOOD, mix, shade
from moontable.drawing.shapes import billow, block, rounded, scallops, solid, star, twinkle
from moontable.drawing.svg import Pictures, at, both_sides, box, line, linear, path, picture
from tools.art.icons import PLUM, button
from tools.art.stories.parts import open_book, ring
from tools.art.stories.tellers import COVERS

# By story: its sky's top and bottom, its ground, and its actors, each with a place and a scale.
FRONTS = {
    "ball": ("#2a2468", "#f08a78", "#b8705c", (
        ("giraffe-smile", 56, 2, 0.25), ("moon-glad", -26, 46, 0.31), ("ball", -48, -58, 0.42))),
    "point": ("#101c4a", "#3f96a0", "#2f7d68", (
        ("moon-reading", 0, -26, 0.4), ("frog-smile", -60, 68, 0.3), ("owl-smile", 62, 64, 0.3))),
    "block": ("#141f52", "#f0b088", "#4c6a70", (
        ("moon-smile", 0, -24, 0.41), ("bird-1-glad", -66, 72, 0.36), ("bird-2-smile", 0, 78, 0.36),
        ("bird-3-glad", 66, 72, 0.36))),
    "bumps": ("#171a56", "#8f7fd0", "#2c68b4", (("moon-dance", -4, -44, 0.34), ("whale-glad", 0, 56, 0.28))),
    "hook": ("#251c5e", "#d996c0", "#4f9070", (
        ("daisy", 0, 62, 0.28), ("moon-glad", -16, -24, 0.37), ("snail-smile", 66, 40, 0.34))),
    "teeth": ("#0e2447", "#5bb08f", "#2a7058", (("moon-roar", -14, -26, 0.37), ("cub-smile", 54, 56, 0.33))),
    "star": ("#2f3490", "#e0a9d6", "#e6e2fa", (
        ("moon-smile", -20, -8, 0.36), ("star-glad", 68, -70, 0.3), ("rabbit-smile", 66, 52, 0.3))),
}  # fmt: skip


def _inside(svg: str) -> str:
    """A whole picture, as a drawing again."""
    return re.sub(r"</?(svg|defs)\b.*\n", "", svg)


def _plank(length: int) -> str:
    """It floats on a cloud at each end, and stars hang from it."""
    half = length // 2
    cloud = billow(scallops(ring(62, 20, 7), 0.5), -34, 34)
    drops = [(x, 40 + 14 * (n % 2)) for n, x in enumerate(range(-half + 155, half - 100, 142))] * (
        length > 1000
    )
    strings = "".join(line(f"M{x} 0 L{x} {y}", CREAM, 2, 0.5) + star(x, y, 12, GOLD) for x, y in drops)
    grain = line(f"M{-half + 90} -3 L{-half // 4} -3 M{half // 6} 4 L{half - 110} 4", shade(WOOD, 0.2), 2.5)
    board = block(0, 0, length, 32, 14, WOOD) + grain
    return picture(length + 130, 140, strings, board, both_sides(at(half - 22, 20, cloud)))


def _pile() -> str:
    """For the sleeping moon's screen: an open book on two shut ones."""
    shut = "".join(
        block(x, y, 200, 40, 10, colour) + box(x + 10, y, 174, 22, 5, CREAM)
        for x, y, colour in ((-6, 84, VIOLET), (8, 44, TEAL))
    )
    cloud = billow(scallops([point + 104j for point in ring(116, 16, 9)], 0.5), 70, 140)
    return picture(320, 330, cloud, shut, at(0, -34, open_book(RED), scale=0.8))


def pictures(actors: dict[str, str]) -> Pictures:
    for (story, (top, low, ground, cast)), colour in zip(FRONTS.items(), COVERS, strict=True):
        sky = linear(-110j, 70j, (0, top, 1), (0.5, mix(top, low, 0.35), 1), (1, low, 1))
        land = path("M-110 110 L-110 66 Q-40 50 10 62 T110 58 L110 110Z", ground)
        stars = twinkle(-88, -86, 10, CREAM) + twinkle(92, -30, 7, CREAM)
        figures = (at(x, y, _inside(actors[f"story-{story}/{art}"]), scale=size) for art, x, y, size in cast)
        yield f"shelf/book-{story}", book(colour, sky, stars, land, *figures)
    yield "shelf/long", _plank(1450)
    yield "shelf/short", _plank(680)
    yield "shelf/pile", _pile()
    ribbon = solid("M-17 -36 L17 -36 L17 44 L0 28 L-17 44Z", GOLD) + star(0, 2, 10, CREAM)
    yield "shelf/ribbon", picture(44, 100, ribbon)
    yield "shelf/sorry", picture(260, 220, at(0, 0, _inside(actors["story-ball/moon-sad"]), scale=0.5))
    back = box(-28, 0, 14, 60, 6, CREAM) + path(rounded((36 - 38j, -24 + 0j, 36 + 38j), 10), CREAM)
    yield "shelf/again", picture(150, 150, button(shade(AMBER, 0.04), back))
    yield "shelf/pause", picture(150, 150, button(PLUM, both_sides(box(17, 0, 21, 64, 8, CREAM))))
    yield "shelf/more", picture(150, 150, button(TWILIGHT, line("M-10 -32 L22 0 L-10 32", CREAM, 17)))
