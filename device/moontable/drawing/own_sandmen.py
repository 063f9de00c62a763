"""The children's own sandmen. They have no files: a picture's name holds the seat, outfit and pose."""

from moontable.drawing.animals import ANIMALS
from moontable.drawing.faces import FIGURE_EYES, Eyes, hard_hat, nightcap
from moontable.drawing.figures import BODY, POSES, SHADOW, Stance, figure, magnifier, tummy
from moontable.drawing.hats import HATS
from moontable.drawing.palette import CREAM, GOLD, MIDNIGHT, SEAT_COLOURS, SKINS, TWILIGHT, shade
from moontable.drawing.patterns import Polygon, printed
from moontable.drawing.shapes import EDGE, halo, lit, polar
from moontable.drawing.svg import at, circle, line, picture
from moontable.drawing.symbols import symbol
from moontable.stage.outfits import Outfit

OWN_SANDMEN = "own/"  # begins the name of any picture of one, or of a part of one
GIANT, GIANT_TIMES = "giant", 2  # a figure_art for the one who is being made, and how much larger it is
WAVE = {  # to and fro
    "wave": Stance("open", "laugh", 108 + 4j, 29 + 111j, other_hand=76 + 66j),
    "wave2": Stance("open", "laugh", 92 - 22j, 29 + 111j, other_hand=76 + 66j),
}
WAIST = 60  # where the middle of the pattern is

Draft = tuple[int | None, ...]  # an outfit that may still lack some of its parts
PLAIN: Draft = (None, None, None)


def own_name(figure_art: str, seat: int, outfit: Draft) -> str:
    """What the names of his pictures begin with, as "sandman/3" is for a guest's."""
    spelt = ".".join("" if number is None else str(number) for number in outfit)
    return f"{OWN_SANDMEN}{figure_art}/{seat + 1}/{spelt}"


def part_name(part: str, seat: int, number: int) -> str:
    """The round button for a hat, a friend or a pattern."""
    return f"{OWN_SANDMEN}{part}/{seat + 1}/{number}"


def draw_own(name: str) -> str:
    stem, _, pose = name.removeprefix(OWN_SANDMEN).partition("-")
    kind, seat, numbers = stem.split("/")
    if kind in Outfit._fields:
        return picture(190, 190, _button(kind, SEAT_COLOURS[int(seat) - 1], int(numbers)))
    draft = tuple(int(number) if number else None for number in numbers.split("."))
    drawn, times = (
        _sandman(int(seat) - 1, draft, pose, kind == "builder"),
        GIANT_TIMES if kind == GIANT else 1,
    )
    return picture(290 * times, 320 * times, at(0, 0, drawn, scale=times))


def _sandman(seat: int, draft: Draft, pose: str, on_site: bool) -> str:
    """He keeps his own hat even on the building site. There it is his friend who wears a hard one."""
    (hat, friend, pattern), colour, skin = draft, SEAT_COLOURS[seat], SKINS[seat]
    stance = (POSES | WAVE)[pose]
    return (
        ("" if pose == "hop" else SHADOW)
        + figure(
            stance._replace(eyes=None) if pose in FIGURE_EYES else stance,
            colour,
            skin,
            tummy(seat) if pattern is None else _pyjamas(seat, pattern),
            nightcap(colour) if hat is None else HATS[hat](colour),
        )
        + (magnifier(skin) if pose == "search" else "")
        + ("" if friend is None else _friend(friend, pose, stance.eyes or "open", on_site))
    )


def _pyjamas(seat: int, pattern: int) -> str:
    """The seat's symbol shrinks to a badge, to leave room for the pattern."""
    colour, seam = SEAT_COLOURS[seat], shade(SEAT_COLOURS[seat], 0.34)
    mark = symbol(seat, colour, CREAM, shade(colour, 0.45), 4.5)
    cloth = at(0, WAIST, printed(pattern, colour, _BODY_EDGE)) + line(BODY, seam, EDGE)
    return cloth + circle(0, 66, 27, CREAM, seam, 2) + at(0, 67, mark, scale=0.4)


def _friend(number: int, pose: str, look: Eyes, on_site: bool) -> str:
    """It jumps when he does, and dozes against him."""
    animal = ANIMALS[number](look) + (at(0, -41, hard_hat(GOLD), scale=0.4) if on_site else "")
    if pose in ("hop", "cheer", "giggle"):
        return at(-91, 58, animal, scale=0.94, turn=-8)
    return at(-92, 60, SHADOW, scale=0.5) + at(-91, 68, animal, scale=0.94, turn=10 * (pose == "doze"))


def _button(part: str, colour: str, number: int) -> str:
    if part == "hat":
        face = at(0, 22, HATS[number](colour), scale=0.74)
    elif part == "friend":
        face = at(0, 6, ANIMALS[number]("open"), scale=1.02)
    else:
        face = at(0, 0, printed(number, colour, _SWATCH_EDGE), scale=1.3)
    ground = lit(colour if part == "pattern" else TWILIGHT, -86, 86)
    return halo(87, 95, MIDNIGHT, 0.4) + circle(0, 0, 86, ground) + face + circle(0, 0, 86, "none", CREAM, 6)


def _edge_of_body() -> Polygon:
    """Points along the outline's four curves."""
    numbers = [float(number) for number in BODY.strip("MZ").replace("C", "").split()]
    points = [complex(x, y - WAIST) for x, y in zip(numbers[::2], numbers[1::2], strict=True)]
    curves = (points[first : first + 4] for first in range(0, len(points) - 1, 3))
    return tuple(
        a * (1 - t) ** 3 + 3 * b * t * (1 - t) ** 2 + 3 * c * t**2 * (1 - t) + d * t**3
        for a, b, c, d in curves
        for t in (0, 0.2, 0.4, 0.6, 0.8)
    )


_BODY_EDGE = _edge_of_body()
_SWATCH_EDGE = tuple(polar(66, angle) for angle in range(0, 360, 18))
