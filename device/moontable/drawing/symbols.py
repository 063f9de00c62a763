"""Each seat's symbol."""

from moontable.drawing.shapes import polar, scallops, star_outline
from moontable.drawing.svg import Paint, circle, line, path
from moontable.stage.seats import SEATS

OUTLINES = {
    "heart": "M0 46 C-20 32 -50 10 -50 -16 C-50 -46 -12 -52 0 -24 C12 -52 50 -46 50 -16 C50 10 20 32 0 46Z",
    "drop": "M0 -52 C10 -32 34 -8 34 17 C34 36 19 50 0 50 C-19 50 -34 36 -34 17 C-34 -8 -10 -32 0 -52Z",
    "star": star_outline(58, 0.48),
    "leaf": "M46 -46 C48 6 22 40 -24 32 L-39 48 L-48 39 L-32 24 C-40 -22 -6 -48 46 -46Z",
    "flower": scallops([polar(26, 30 + 60 * petal) for petal in range(6)], 1.42, 0.62),
    "fish": "M52 0 C38 -36 -2 -38 -22 -9 L-50 -30 Q-40 0 -50 30 L-22 9 C-2 38 38 36 52 0Z",
}


def symbol(seat: int, fill: Paint, detail: str, edge: str = "", width: float = 0) -> str:
    """About 100 across."""
    name = SEATS[seat].symbol
    details = {
        "leaf": line("M-22 22 L24 -24 M-4 4 L-6 -18 M-4 4 L18 6", detail, 5),
        "flower": circle(0, 0, 13, detail),
        "fish": circle(28, -5, 6, detail) + line("M8 -14 Q0 0 8 14", detail, 4.5),
    }
    outline = OUTLINES[name]
    return (
        (path(outline, edge, edge, 2 * width) if edge else "") + path(outline, fill) + details.get(name, "")
    )
