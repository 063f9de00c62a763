"""The animal friends. Each sits, about 90 across, and has a colour and an outline that no other has."""

from moontable.drawing.faces import Eyes, cheek, eye
from moontable.drawing.palette import AMBER, BLUSH, CREAM, GOLD, INK, PINK, VIOLET, WHITE, shade, tint
from moontable.drawing.shapes import ball, rods, solid
from moontable.drawing.svg import at, both_sides, circle, ellipse, line, path

HEAD = "M0 -42 C24 -42 37 -28 37 -10 C37 10 20 18 0 18 C-20 18 -37 10 -37 -10 C-37 -28 -24 -42 0 -42Z"
TRUNK = "M0 2 C20 2 29 20 29 34 C29 48 14 50 0 50 C-14 50 -29 48 -29 34 C-29 20 -20 2 0 2Z"
MUZZLE = line("M-8 3 Q-4 8 0 2 Q4 8 8 3", INK, 2.2)


def _sitting(coat: str, bib: str = CREAM, paws: str = "") -> str:
    return solid(TRUNK, coat) + ellipse(0, 31, 15, 15, bib) + both_sides(ball(19, 44, 9, paws or coat))


def _gaze(look: Eyes, down: float = -12, apart: float = 16) -> str:
    return "".join(at(x, down, eye(look), scale=0.66) for x in (-apart, apart))


def _face(look: Eyes) -> str:
    return both_sides(cheek(25, 0, 9)) + _gaze(look)


def _cat(look: Eyes) -> str:
    coat, stripe = "#f7a04a", "#c9652a"
    ear = solid("M8 -38 Q22 -56 35 -60 Q40 -40 34 -22Z", coat) + path("M19 -39 L31 -50 L31 -33Z", PINK)
    return (
        rods(coat, ("M-22 42 C-48 44 -36 20 -44 12", 8))
        + _sitting(coat, paws=CREAM)
        + both_sides(ear)
        + solid(HEAD, coat)
        + line("M0 -39 L0 -28 M-10 -38 L-8 -30 M10 -38 L8 -30", stripe, 4)
        + ellipse(0, 4, 15, 11, CREAM)
        + _face(look)
        + both_sides(line("M26 0 L44 -3 M26 5 L43 8", CREAM, 2))
        + MUZZLE
        + path("M-4 -4 L4 -4 L0 1Z", BLUSH, BLUSH, 2)
    )


def _puppy(look: Eyes) -> str:
    coat, dark = "#c8905c", "#7a4a30"
    return (
        rods(dark, ("M-24 40 Q-40 38 -42 24", 7))
        + _sitting(coat, paws=CREAM)
        + solid(HEAD, coat)
        + path("M-4 -40 L4 -40 Q6 -12 16 -2 C22 20 -22 20 -16 -2 Q-6 -12 -4 -40Z", CREAM)
        + both_sides(solid("M20 -40 C44 -46 52 -14 46 4 C40 16 30 6 30 -8 Q30 -28 20 -40Z", dark))
        + _gaze(look)
        + path("M-5 6 L5 6 C7 20 -7 20 -5 6Z", BLUSH)
        + MUZZLE
        + ellipse(0, -3, 6.5, 4.6, INK)
    )


def _rabbit(look: Eyes) -> str:
    coat = "#fbf7f4"
    ear = solid("M-7 0 C-20 -46 20 -46 7 0Z", coat) + ellipse(0, -19, 4, 11, PINK)
    return (
        ball(-30, 38, 9, coat)
        + _sitting(coat, tint(PINK, 0.5))
        + both_sides(at(13, -34, ear, scale=1.25, turn=10))
        + solid(HEAD, coat)
        + _face(look)
        + path("M-4 5 L4 5 L4 12 L-4 12Z", WHITE, shade(coat, 0.34), 1.5)
        + MUZZLE
        + ellipse(0, -2, 4.4, 3.2, BLUSH)
    )


def _frog(look: Eyes) -> str:
    coat = "#86d04e"
    return (
        both_sides(ball(29, 34, 13, coat))
        + _sitting(coat, tint(GOLD, 0.5))
        + both_sides(ball(21, -33, 16, coat))
        + solid(
            "M0 -32 C28 -32 43 -18 43 -4 C43 12 20 18 0 18 C-20 18 -43 12 -43 -4 C-43 -18 -28 -32 0 -32Z",
            coat,
        )
        + both_sides(circle(21, -33, 11.5, WHITE), cheek(29, -3, 10), circle(4, -13, 1.5, INK))
        + _gaze(look, -33, 21)
        + line("M-21 -5 Q0 15 21 -5", INK, 3)
    )


def _owl(look: Eyes) -> str:
    egg = (
        "M-35 -54 Q-22 -42 0 -42 Q22 -42 35 -54 Q39 -36 37 -20 "
        "C46 24 30 50 0 50 C-30 50 -46 24 -37 -20 Q-39 -36 -35 -54Z"
    )
    return (
        solid(egg, VIOLET)
        + ellipse(0, 26, 21, 20, tint(VIOLET, 0.65))
        + line("M-12 20 Q-6 27 0 20 Q6 27 12 20 M-6 32 Q0 39 6 32", VIOLET, 2.5)
        + both_sides(
            solid("M36 -2 C50 10 46 32 34 40 C24 28 26 8 36 -2Z", shade(VIOLET, 0.2)),
            circle(16, -16, 17, CREAM),
            ball(12, 49, 5.5, AMBER),
        )
        + at(0, -16, _gaze(look, 0, 12), scale=1.35)
        + solid("M-6 -6 Q0 -11 6 -6 L0 7Z", AMBER)
    )


def _duckling(look: Eyes) -> str:
    coat, bill = "#ffdf55", "#f7852c"
    return (
        both_sides(solid("M22 14 Q40 20 47 12 C48 34 34 40 24 38Z", coat))
        + _sitting(coat, tint(coat, 0.55), bill)
        + rods(coat, ("M0 -40 Q-2 -50 -10 -53 M1 -40 Q2 -52 9 -56", 5))
        + ball(0, -12, 32, coat)
        + both_sides(cheek(22, -2, 9))
        + _gaze(look, -16, 14)
        + solid("M-16 0 C-10 -12 10 -12 16 0 C14 13 -14 13 -16 0Z", bill)
        + line("M-11 1 Q0 6 11 1", shade(bill, 0.5), 2)
    )


def _elephant(look: Eyes) -> str:
    coat = "#9cc3ec"
    ear = solid("M20 -32 C48 -56 58 -20 50 -2 C44 16 26 12 20 0Z", coat) + ellipse(39, -15, 8, 14, PINK)
    return (
        _sitting(coat, tint(coat, 0.55))
        + both_sides(ear)
        + ball(0, -13, 30, coat)
        + both_sides(cheek(20, -2, 8))
        + _gaze(look, -18, 14)
        + rods(coat, ("M0 -4 C-2 22 14 28 21 16", 11))
        + circle(0, -8, 9.5, coat)
    )


def _piglet(look: Eyes) -> str:
    coat, snout = "#fbb4c4", "#f586a2"
    return (
        line("M-27 38 C-46 44 -46 24 -38 28 C-32 34 -44 38 -47 30", snout, 3.5)
        + _sitting(coat, tint(coat, 0.5), snout)
        + solid(HEAD, coat)
        + both_sides(solid("M13 -40 Q30 -56 44 -46 Q44 -30 33 -24 Q28 -38 13 -40Z", snout), cheek(26, 0, 9))
        + _gaze(look, -16, 17)
        + solid("M-15 1 C-15 -13 15 -13 15 1 C15 14 -15 14 -15 1Z", snout)
        + both_sides(ellipse(5.5, 1, 2.4, 3.6, shade(snout, 0.7)))
    )


ANIMALS = (_cat, _puppy, _rabbit, _frog, _owl, _duckling, _elephant, _piglet)  # in their stored order
