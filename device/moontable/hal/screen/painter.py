"""Draws a frame with the GPU."""

import math
from collections.abc import Callable, Iterable
from functools import lru_cache
from itertools import pairwise
from pathlib import Path
from typing import Any

import pygame
from pygame._sdl2.video import Texture

from moontable.hal.screen.chip import BLEND_ALPHA, BLEND_NONE, Chip
from moontable.hal.screen.text import render_label
from moontable.hal.screen.textures import Art, Textures
from moontable.stage.frame import BRUSH, WHITE, Frame, Label, Line, Sheet, Sprite
from moontable.stage.seats import Colour
from moontable.stage.viewport import Viewport

DABS_A_WIDTH = 6  # of a line, which makes its edge smooth

# A sprite, kept so that its id stays its own; its texture, if any, alpha and tint; and `draw`'s arguments.
Stroke = tuple[Sprite, Texture | None, int, Colour, tuple[Any, ...]]
Words = tuple[Texture, pygame.Rect]  # a label's texture, and its place on the screen


class Painter:
    """Turns a frame's sprites and labels, in stage units, into textures at their pixels."""

    def __init__(self, chip: Chip, viewport: Viewport, cache_dir: Path | None) -> None:
        self.viewport = viewport
        self.textures = Textures(chip, viewport.scale, cache_dir)
        self._chip, self._renderer = chip, chip.renderer
        self._dimmed = 0.0
        self._labels: dict[Label, Words | None] = {}
        self._strokes: dict[int, Stroke] = {}  # by the sprite's id
        self._sheets: dict[str, tuple[Art | None, int]] = {}  # and how many lines each has had

    def paint(self, frame: Frame, give_way: Callable[[], bool]) -> None:
        if frame.sheets or self._sheets:
            self._sheets = {sheet.art: (self._draw_on(sheet), sheet.total) for sheet in frame.sheets}
        if frame.dimmed != self._dimmed:
            self._dimmed, self._strokes = frame.dimmed, {}
        if frame.backdrop and (backdrop := self.textures[frame.backdrop]):
            backdrop.full.color = _dim(frame.backdrop_tint, self._dimmed)
            self._cover(backdrop.full, frame.backdrop_angle)
        else:
            self.fill((0, 0, 0, 255))
        if frame.labels or self._labels:
            self._keep_labels(frame.labels)
            self._draw_labels(behind=True)
        self.sprites(frame.sprites, give_way)
        if give_way():
            return
        if frame.labels:
            self._draw_labels(behind=False)

    def sprites(self, sprites: Iterable[Sprite], give_way: Callable[[], bool] = bool) -> None:
        """Most are the very same as in the last frame, so how to draw them is worked out only once."""
        known = self._strokes
        strokes = self._strokes = {}
        for sprite in sprites:
            if give_way():
                return
            identity = id(sprite)
            _, texture, alpha, tint, how = strokes[identity] = known.get(identity) or self._stroke(sprite)
            if texture:
                texture.alpha, texture.color = alpha, tint
                texture.draw(*how)

    def _stroke(self, sprite: Sprite) -> Stroke:
        name, at, scale, angle, alpha, stretch, tint = sprite
        full, small, width, height, right, down = self.textures[name] or (None, None, 0, 0, 0, 0)
        if right or down:
            at = at.moved(right * scale * stretch, down * scale, angle)
        width, height = round(width * scale * abs(stretch)), round(height * scale)
        x, y = self.viewport.to_screen(at)
        box = (round(x - width / 2), round(y - height / 2), width, height)
        texture = None if width <= 0 or height <= 0 else small if scale <= 0.5 else full
        how = (None, box, angle + self.viewport.angle, None, stretch < 0)
        return sprite, texture, round(255 * alpha), _dim(tint, self._dimmed), how

    def _draw_on(self, sheet: Sheet) -> Art | None:
        art, (known, drawn) = self.textures[sheet.art], self._sheets.get(sheet.art, (None, 0))
        missed = sheet.total - (drawn if art is known else 0)
        if art and missed and (brush := self.textures[BRUSH]):
            lines = sheet.latest[-missed:] if missed <= len(sheet.latest) else sheet.earlier + sheet.latest
            with self._chip.onto(art.full):
                for line in lines:
                    _dab(line, brush, complex(art.width, art.height) / 2, sheet.times * self.viewport.scale)
        return art

    def fill(self, colour: tuple[int, int, int, int], box: tuple[int, int, int, int] | None = None) -> None:
        self._renderer.draw_blend_mode = BLEND_ALPHA if colour[3] < 255 else BLEND_NONE
        self._renderer.draw_color = colour
        self._renderer.fill_rect(pygame.Rect(box or (0, 0, self.viewport.width, self.viewport.height)))

    def _cover(self, texture: Texture, angle: float = 0.0) -> None:
        """Stretch it over the whole screen, whatever its shape."""
        view = self.viewport
        box = pygame.Rect((0, 0), view.size)
        box.center = view.width // 2, view.height // 2
        texture.draw(None, box, view.angle + angle)

    def draw_labels(self, labels: Iterable[Label]) -> None:
        self._keep_labels(labels)
        self._draw_labels(behind=False)

    def _keep_labels(self, labels: Iterable[Label]) -> None:
        kept = self._labels
        self._labels = {label: kept[label] if label in kept else self._words(label) for label in labels}

    def _words(self, label: Label) -> Words | None:
        with self._chip.making("words"):
            surface = render_label(label, self.viewport.scale)
            spare = label.box.height - surface.get_height() / self.viewport.scale if label.snug else 0
            x, y = self.viewport.to_screen(label.box.centre.moved(0, spare / 2, label.angle))
            return self._chip.texture(surface), surface.get_rect(center=(round(x), round(y)))
        return None

    def _draw_labels(self, behind: bool) -> None:
        for label, words in self._labels.items():
            if words and label.behind == behind:
                texture, box = words
                texture.color = _dim(WHITE, self._dimmed)
                texture.draw(None, box, self.viewport.angle + label.angle)


def _dab(line: Line, brush: Art, middle: complex, scale: float) -> None:
    size = round(line.width * scale)
    texture, corner = brush.small if 2 * size <= brush.width else brush.full, middle - (0.5 + 0.5j) * size
    texture.alpha, texture.color = 255, line.colour
    for start, end in pairwise((line.points[0], *line.points)):
        count = math.ceil(abs(end - start) * DABS_A_WIDTH / line.width) or 1
        for step in range(1, count + 1):
            at = corner + (start + (end - start) * step / count) * scale
            texture.draw(None, (round(at.real), round(at.imag), size, size))


@lru_cache(maxsize=256)
def _dim(tint: Colour, dimmed: float) -> Colour:
    """Tinting everything costs a graphics chip nothing. A veil over it all would cost a screen of pixels."""
    red, green, blue = (round(part * (1 - dimmed)) for part in tint)
    return red, green, blue
