"""The picture book's paints. Tints lean to cream and shades to brown, which keeps them all one family."""

from moontable.stage.seats import SEATS

WHITE = "#ffffff"
CREAM = "#fff6df"
INK = "#40284a"
MIDNIGHT = "#0d1238"
NIGHT = "#1f2c6e"
TWILIGHT = "#3d4c9e"
DUSK = "#7377b8"
CLOUD = "#cfd3f7"
GOLD = "#ffd15c"
AMBER = "#f9a63a"
BLUSH = "#fb6f7c"
RED = "#e5493f"
PINK = "#f8a5bd"
VIOLET = "#9468d0"
BLUE = "#3f8fdc"
DAYLIGHT = "#aee0f7"
TEAL = "#2fb3ad"
GREEN = "#4cb863"
GRASS = "#97c46a"
SAND = "#e3bd84"
WOOD = "#d99a58"
BRICK = "#cf6a45"
STEEL = "#9aa6c0"
SLATE = "#4d5272"

GLAZE = (0.38, 0.16, 0.12)  # how much red, green and blue the deepest shade keeps
SKINS = ("#ffd9b8", "#f3c299", "#b97f58", "#ffdcc2", "#dda276", "#c68d63")
SEAT_COLOURS = tuple("#" + bytes(seat.colour).hex() for seat in SEATS)


def mix(colour: str, other: str, share: float) -> str:
    channels = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(ours + (theirs - ours) * share) for ours, theirs in channels).hex()


def tint(colour: str, share: float) -> str:
    return mix(colour, "#fffdf2", share)


def shade(colour: str, share: float) -> str:
    """Darkens as a glaze would. Mixing with a dark colour would turn the pale ones grey."""
    channels = zip(bytes.fromhex(colour[1:]), GLAZE, strict=True)
    return mix(colour, "#" + bytes(round(value * kept) for value, kept in channels).hex(), share)
