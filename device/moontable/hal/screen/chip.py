"""Hands pictures to the graphics chip, and keeps one that fails from stopping the table."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import pygame
from pygame._sdl2.video import Renderer, Texture

from moontable.hal.screen import sdl

log = logging.getLogger(__name__)

BLEND_NONE, BLEND_ALPHA = 0, 1
STRIP_ROWS = 180
# The longest side that a texture may have. A Pi 3's chip takes 2048 pixels, and a Pi 4's 4096.
LIMITS = (16384, 8192, 4096, 2048, 1024, 512)


class Chip:
    """Makes every texture, and knows which pictures could not be made."""

    def __init__(self, renderer: Renderer) -> None:
        self.renderer = renderer
        self.longest_side = next(filter(self._takes, LIMITS), LIMITS[-1])
        self.left_out: set[str] = set()  # each until it has been made after all
        self.forgiving = True
        self._logged: set[str] = set()

    def texture(self, surface: pygame.Surface) -> Texture:
        """One that is too large is squeezed, so draw it at the surface's size and not at its own."""
        size = tuple(min(side, self.longest_side) for side in surface.get_size())
        if size != surface.get_size():
            surface = pygame.transform.smoothscale(surface, size)
        with _checking_memory():
            return Texture.from_surface(self.renderer, surface)

    def backdrop(self, width: int, height: int, draw: Callable[[range], pygame.Surface]) -> Texture:
        """`draw` gives a strip of rows at a time, so that a screenful of pixels is never held twice."""
        with _checking_memory():
            texture = Texture(self.renderer, (width, height))
            texture.blend_mode = BLEND_NONE
            for top in range(0, height, STRIP_ROWS):
                rows = range(top, min(top + STRIP_ROWS, height))
                texture.update(draw(rows), (0, top, width, len(rows)))
            return texture

    def sheet(self, surface: pygame.Surface) -> Texture:
        """A texture that can be drawn `onto`."""
        picture = self.texture(surface)
        with _checking_memory():
            sheet = Texture(self.renderer, surface.get_size(), target=True)
        sheet.blend_mode, picture.blend_mode = BLEND_ALPHA, BLEND_NONE
        with self.onto(sheet):
            picture.draw()
        return sheet

    @contextmanager
    def onto(self, sheet: Texture) -> Iterator[None]:
        self.renderer.target = sheet
        try:
            yield
        finally:
            self.renderer.target = None

    @contextmanager
    def making(self, picture: str) -> Iterator[None]:
        """While it is `forgiving`, whatever goes wrong in here costs only this picture."""
        try:
            yield
        except Exception as error:
            if not self.forgiving:
                raise
            if picture not in self._logged:
                log.warning("A picture is left out: %s (%s: %s)", picture, type(error).__name__, error)
            self._logged.add(picture)
            self.left_out.add(picture)
        else:
            self.left_out.discard(picture)

    def _takes(self, side: int) -> bool:
        """pygame doesn't pass on the renderer's limit, but SDL refuses whatever is over it."""
        try:
            for size in ((side, 1), (1, side)):
                Texture(self.renderer, size)
        except RuntimeError:
            return False
        return True


@contextmanager
def _checking_memory() -> Iterator[None]:
    sdl.gl_error()  # forgets any earlier one
    yield
    if sdl.gl_error() == sdl.GL_OUT_OF_MEMORY:  # SDL doesn't ask, and would draw a black box
        raise MemoryError("the graphics memory is full")
