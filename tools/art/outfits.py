"""The buttons for making and choosing a sandman. The sandmen themselves are drawn in play."""

from moontable.drawing.faces import head
from moontable.drawing.hats import HATS
from moontable.drawing.palette import BLUE, CREAM, GOLD, GREEN, SEAT_COLOURS, SKINS, TWILIGHT, WHITE, WOOD
from moontable.drawing.shapes import ball, block, star
from moontable.drawing.svg import Pictures, at, box, line, picture
from moontable.scenes.sandmen.making import PITCH
from moontable.stage.outfits import HAT_COUNT
from tools.art.icons import PLUM, button


def _hatted(seat: int, hat: int) -> str:
    return head(SKINS[seat], "glad", "smile") + at(0, -28, HATS[hat](SEAT_COLOURS[seat]))


def _new(seat: int) -> str:
    plus = ball(34, 30, 19, GREEN) + line("M24 30 L44 30 M34 20 L34 40", WHITE, 6.5)
    return at(-6, 14, _hatted(seat, 1), scale=0.56, turn=-8) + plus


def _full_bed() -> str:
    sleepers = (
        (-28, -16, 2, 3),
        (28, -16, 4, 0),
        (0, -22, 1, 1),
        (-34, 8, 0, 6),
        (34, 8, 5, 4),
        (0, 6, 3, 7),
    )
    return (
        "".join(at(x, y, _hatted(seat, hat), scale=0.3) for x, y, seat, hat in sleepers)
        + block(0, 42, 84, 14, 5, WOOD)
        + block(0, 29, 104, 22, 9, BLUE)
        + "".join(star(x, 29, 6, GOLD) for x in (-32, 0, 32))
    )


def pictures() -> Pictures:
    for seat in range(len(SEAT_COLOURS)):
        yield f"outfit/new-{seat + 1}", picture(150, 150, button(PLUM, _new(seat)))
    yield "outfit/no-room", picture(150, 150, button(PLUM, _full_bed()))
    yield "outfit/tick", picture(150, 150, button(GREEN, line("M-31 3 L-10 25 L32 -23", CREAM, 18)))
    back = line("M-24 -14 L10 -14 C42 -14 42 32 10 32 L-10 32 M-10 -35 L-32 -14 L-10 7", CREAM, 13)
    yield "outfit/back", picture(150, 150, button(TWILIGHT, back))
    depth = 186
    length = PITCH * (HAT_COUNT - 1) + depth
    yield "outfit/tray", picture(length + 4, depth + 4, box(0, 0, length, depth, depth / 2, WHITE))
