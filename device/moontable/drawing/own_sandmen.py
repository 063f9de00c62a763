"""The children's own sandmen. They have no files: a picture's name holds the seat, outfit and pose."""

from moontable.drawing.animals import ANIMALS
from moontable.drawing.faces import FIGURE_EYES, hard_hat
from moontable.drawing.figures import BODY, POSES, SHADOW, Stance, figure, magnifier
from moontable.drawing.hats import HATS
from moontable.drawing.palette import CREAM, GOLD, MIDNIGHT, SEAT_COLOURS, TWILIGHT, shade
from moontable.drawing.patterns import Polygon, printed
from moontable.drawing.shapes import EDGE, halo, lit, polar
from moontable.drawing.svg import at, circle, line, picture
from moontable.drawing.symbols import symbol
from moontable.stage.outfits import Outfit

OWN_SANDMEN = "own/"  # begins the name of any picture of one, or of a part of one
SKIN = "#efbd8c"  # sand, at every seat, so that he is the same fellow wherever he sits
WAVE = {  # to and fro
    "wave": Stance("open", "laugh", 108 + 4j, 29 + 111j, other_hand=76 + 66j),
    "wave2": Stance("open", "laugh", 92 - 22j, 29 + 111j, other_hand=76 + 66j),
}
WAIST = 60  # where the middle of the pattern is


def own_name(figure_art: str, seat: int, outfit: Outfit) -> str:
    """What the names of his pictures begin with, as "sandman/3" is for a guest's."""
    return f"{OWN_SANDMEN}{figure_art}/{seat + 1}/{'.'.join(map(str, outfit))}"


def part_name(part: str, seat: int, number: int) -> str:
    """The round button for a hat, a friend or a pattern."""
    return f"{OWN_SANDMEN}{part}/{seat + 1}/{number}"


def draw_own(name: str) -> str:
    stem, _, pose = name.removeprefix(OWN_SANDMEN).partition("-")
    kind, seat, numbers = stem.split("/")
    if kind in Outfit._fields:
        return picture(190, 190, _button(kind, SEAT_COLOURS[int(seat) - 1], int(numbers)))
    outfit = Outfit(*map(int, numbers.split(".")))
    return picture(290, 320, _sandman(int(seat) - 1, outfit, pose, on_site=kind == "builder"))


def _sandman(seat: int, outfit: Outfit, pose: str, on_site: bool) -> str:
    """He keeps his own hat even on the building site. There it is his friend who wears a hard one."""
    colour, stance = SEAT_COLOURS[seat], (POSES | WAVE)[pose]
    friend = ANIMALS[outfit.friend](stance.eyes or "open")
    if on_site:
        friend += at(0, -41, hard_hat(GOLD), scale=0.4)
    if pose in FIGURE_EYES:
        stance = stance._replace(eyes=None)
    pyjamas = at(0, WAIST, printed(outfit.pattern, colour, _BODY_EDGE)) + line(
        BODY, shade(colour, 0.34), EDGE
    )
    mark = symbol(seat, colour, CREAM, shade(colour, 0.45), 4.5)
    badge = circle(0, 66, 27, CREAM, shade(colour, 0.34), 2) + at(0, 67, mark, scale=0.4)
    jumps = pose in ("hop", "cheer", "giggle")
    return (
        ("" if pose == "hop" else SHADOW + at(-92, 60, SHADOW, scale=0.5))
        + figure(stance, colour, SKIN, pyjamas + badge, HATS[outfit.hat](colour))
        + (magnifier(SKIN) if pose == "search" else "")
        + at(-91, 68 - 10 * jumps, friend, scale=0.94, turn=-8 * jumps + 10 * (pose == "doze"))
    )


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
