"""Sets the words on the parents' pages, and the captions."""

from functools import cache, lru_cache
from itertools import product
from pathlib import Path

import pygame

from moontable.stage.frame import Label
from moontable.stage.seats import Colour

# Andika was designed for people who are learning to read. Without it, pygame's own font will do.
ANDIKA = Path("/usr/share/fonts/truetype/andika/Andika-Regular.ttf")
OWN_FONT = Path(pygame.__file__).parent / "freesansbold.ttf"
LINE_HEIGHT = 1.25
PADDING = 12
CORNER_RADIUS = 26
SHRINK_TO = (1.0, 0.9, 0.85, 0.8, 0.72)


@cache
def font_file() -> Path:
    try:
        _font(ANDIKA, 12).size("a")  # pygame opens a damaged one without a word
    except (OSError, ValueError, pygame.error):
        return OWN_FONT
    return ANDIKA


def render_label(label: Label, scale: float) -> pygame.Surface:
    pixels, lines, _ = fit(label, scale, font_file())
    font, width, height = _font(font_file(), pixels), label.box.width * scale, label.box.height * scale
    if label.snug:
        width = min(width, max((font.size(line)[0] for line in lines), default=0) + 2 * CORNER_RADIUS * scale)
        height = min(height, len(lines) * pixels * LINE_HEIGHT + PADDING / 2 * scale)
    surface = pygame.Surface((round(width), round(height)), pygame.SRCALPHA)
    surface.fill((*(label.fill or label.ink), 0))
    if label.fill:
        _draw_plate(surface, label.fill, round(CORNER_RADIUS * scale))
    for number, line in enumerate(lines):
        words = font.render(line, True, label.ink)
        middle = surface.get_height() / 2 + (number - (len(lines) - 1) / 2) * pixels * LINE_HEIGHT
        left = (surface.get_width() - words.get_width()) / 2 if label.centred else PADDING * scale
        surface.blit(words, (left, middle - words.get_height() / 2))
    return surface


def _draw_plate(surface: pygame.Surface, colour: Colour, radius: int) -> None:
    """pygame's round corners are jagged, so these are cut from a disc that was drawn large."""
    width, height = surface.get_size()
    radius = min(radius, width // 2, height // 2)
    surface.fill((*colour, 255))
    large = pygame.Surface((8 * radius, 8 * radius), pygame.SRCALPHA)
    large.fill((255, 255, 255, 0))
    pygame.draw.circle(large, (255, 255, 255, 255), large.get_rect().center, 4 * radius)
    disc = pygame.transform.smoothscale(large, (2 * radius, 2 * radius))
    for right, down in product((0, 1), repeat=2):
        corner = (right * (width - radius), down * (height - radius))
        surface.blit(disc, corner, (right * radius, down * radius, radius, radius), pygame.BLEND_RGBA_MIN)


def fit(label: Label, scale: float, font_path: Path) -> tuple[int, list[str], bool]:
    """Wrap the words, a little smaller if need be: their size in pixels, the lines, and whether they fit."""
    width, height = (label.box.width - 2 * PADDING) * scale, label.box.height * scale
    for share in SHRINK_TO:
        pixels = max(1, round(label.size * share * scale))
        font = _font(font_path, pixels)
        lines: list[str] = []
        for word in filter(None, label.text.split(" ")):
            if lines and font.size(f"{lines[-1]} {word}")[0] <= width:
                lines[-1] += f" {word}"
            else:
                lines.append(word)
        if len(lines) * pixels * LINE_HEIGHT <= height and all(font.size(line)[0] <= width for line in lines):
            return pixels, lines, True
    return pixels, lines, False


@lru_cache(maxsize=16)
def _font(path: Path, pixels: int) -> pygame.font.Font:
    pygame.font.init()
    return pygame.font.Font(path, pixels)
