"""The rally's race track, its chequered flag, the winner's cup and a champion's medal."""

from moontable.drawing.palette import AMBER, CLOUD, CREAM, GOLD, INK, TWILIGHT, VIOLET, WHITE, mix, shade
from moontable.drawing.shapes import ball, block, polar, rods, scallops, solid, star, star_outline
from moontable.drawing.svg import Pictures, at, both_sides, box, dashes, ellipse, line, path, picture
from moontable.games.rally.drawing import STEP_LENGTH

DEPTH = 112
# It warms from the start to the finish.
STEP_COLOURS = ("#34408f", "#4a4399", "#64459b", "#814896", "#9c4c8c")


def track() -> str:
    """Five stretches. Each is marked with as many stars as it takes steps to get there."""
    half, chalk = 2.5 * STEP_LENGTH, mix(CLOUD, TWILIGHT, 0.3)
    parts = [box(0, 0, 2 * half + 14, DEPTH + 14, 30, chalk)]
    parts.append(box(0, 0, 2 * half, DEPTH, 24, STEP_COLOURS[0]))
    for step, colour in enumerate(STEP_COLOURS[1:], 1):
        left, top = (step - 2.5) * STEP_LENGTH - 12, DEPTH / 2
        point = f"M{left} -{top} l24 {top} l-24 {top}"
        parts.append(path(f"{point} H{half - 24} V-{top}Z", colour) + line(point, chalk, 5))
        middle = (step - 2) * STEP_LENGTH - 14 * (step == 4)
        stars = (middle + 44 * (index - (step - 1) / 2) for index in range(step))
        parts += [star(x, 0, 19, mix(GOLD, colour, 0.35)) for x in stars]
    parts += [dashes(f"M{24 - half} {y} H{half - 40}", chalk, 3, "14 16", 0.45) for y in (-38, 38)]
    side = (DEPTH + 14) / 6
    parts += [
        box(
            half + 7 - side * (column + 0.5),
            side * (row - 2.5),
            side,
            side,
            0,
            (CLOUD, INK)[(row + column) % 2],
        )
        for row in range(6)
        for column in range(2)
    ]
    return "".join(parts)


def flag() -> str:
    def corner(column: int, row: int) -> str:
        return f"{-52 + 29 * column} {-100 + 27 * row + (0, -7, 0, 7, 2)[column]}"

    squares = "".join(
        path(
            f"M{corner(column, row)} L{corner(column + 1, row)} L{corner(column + 1, row + 1)} "
            f"L{corner(column, row + 1)}Z",
            INK if (row + column) % 2 else CREAM,
        )
        for row in range(3)
        for column in range(4)
    )
    hem = [*((column, 0) for column in range(5)), *((column, 3) for column in range(4, -1, -1))]
    outline = line("M" + " L".join(corner(*point) for point in hem) + "Z", CREAM, 4)
    return squares + outline + rods(CREAM, ("M-55 -104 V112", 8)) + ball(-55, -110, 10, GOLD)


def cup() -> str:
    """Seen from a little below, so that its rim hides the legs of whoever is in it."""
    handle = rods(AMBER, ("M118 -122 C214 -150 206 -10 84 4", 20))
    return (
        both_sides(handle)
        + solid("M-22 40 L22 40 C18 90 30 110 66 122 L-66 122 C-30 110 -18 90 -22 40Z", AMBER)
        + solid("M-138 -150 L138 -150 C140 -20 80 56 0 56 C-80 56 -140 -20 -138 -150Z", GOLD)
        + line("M-110 -112 Q-104 -44 -72 -8", WHITE, 12, 0.55)
        + block(0, -152, 304, 28, 14, GOLD)
        + ellipse(0, -52, 56, 56, shade(GOLD, 0.12))
        + at(0, -50, star(0, 0, 48, CREAM))
        + block(0, 62, 70, 20, 10, GOLD)
        + block(0, 144, 200, 50, 12, VIOLET)
        + "".join(star(x, 145, 14, GOLD) for x in (-57, -19, 19, 57))
    )


def medal() -> str:
    tail = solid("M2 0 L26 -4 L37 46 L22 38 L11 51Z", VIOLET) + line("M15 6 L22 34", CREAM, 4)
    frill = scallops([polar(32, angle) for angle in range(0, 360, 30)], 0.45, 0.1)
    face = solid(frill, AMBER) + ball(0, 0, 27, GOLD) + path(star_outline(24), CREAM, shade(GOLD, 0.34), 2)
    return both_sides(tail) + at(0, -13, face)


def pictures() -> Pictures:
    yield "race/track", picture(5 * STEP_LENGTH + 24, DEPTH + 24, track())
    yield "race/flag", picture(150, 250, flag())
    yield "race/medal", picture(90, 110, medal())
    yield "race/cup", picture(420, 350, cup())
