"""Opens the display: full screen through KMSDRM on a Pi, a window on a desktop, or none for the demo."""

import logging
import os
import sys
from collections.abc import Iterable

import pygame
from pygame._sdl2.video import Renderer, Window

from moontable.errors import UsageError
from moontable.hal.screen import sdl
from moontable.hal.screen.drm import Port, own_size

log = logging.getLogger(__name__)

Size = tuple[int, int]

FULL_HD = (1920, 1080)
REFRESH_HERTZ = 60
# SDL falls back to these without a word when it finds no screen.
BLIND_DRIVERS = ("offscreen", "dummy", "evdev")


class NoDisplayError(UsageError):
    pass


def has_desktop() -> bool:
    return not sys.platform.startswith("linux") or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY")))


def size_to_drive(native: Size, offered: Iterable[Size]) -> Size:
    """A 4K screen gets the smallest mode of its own shape that holds 1080p: a Pi can't fill more in time."""
    width, height = native
    if width * height <= 2 * FULL_HD[0] * FULL_HD[1]:
        return native
    same_shape = (size for size in offered if abs(size[0] / size[1] - width / height) < 0.01)
    return min((size for size in same_shape if min(size) >= min(FULL_HD)), default=native)


def open_full_screen(port: Port) -> tuple[Window, Renderer]:
    os.environ["SDL_KMSDRM_DEVICE_INDEX"] = str(port.gpu)  # left to itself, SDL can pick the wrong one
    # With any other renderer a Pi's screen can stay black.
    os.environ["SDL_RENDER_DRIVER"] = os.environ["SDL_FRAMEBUFFER_ACCELERATION"] = "opengles2"
    os.environ["SDL_RENDER_BATCHING"] = "1"  # which naming a renderer turns off
    _start("kmsdrm", "On a Pi, use the system's python3-pygame: the one from pip can't drive the screen.")
    pygame.mouse.set_visible(False)
    # After a swap the console picks a mode that fits its old picture, and hides the larger ones. SDL's
    # start has just had them listed again.
    found = pygame.display.get_desktop_sizes()[0]
    size = size_to_drive(own_size(port) or found, pygame.display.list_modes())
    if size == found:
        return _open(size, full_screen=True)
    window, renderer = _open(size, full_screen=False)
    # SDL would keep the rate that it found, and at 4K that is often 30 Hz.
    sdl.ask_for_refresh_rate(window, REFRESH_HERTZ)
    window.set_fullscreen()
    renderer.present()  # SDL changes the mode with the next frame, and loses that frame
    return window, renderer


def open_window(size: Size | None) -> tuple[Window, Renderer]:
    """With no size, it fills the desktop."""
    advice = "To play a game into a folder of pictures, try: moontable demo rally --out pictures"
    asked_for = os.environ.get("SDL_VIDEODRIVER")
    if not asked_for and not has_desktop():
        raise NoDisplayError(f"there is no display. {advice}")
    # With no GPU, a batch is drawn in one long call that no slap can interrupt.
    os.environ["SDL_RENDER_BATCHING"] = "0"
    _start(None, advice)
    if pygame.display.get_driver() in BLIND_DRIVERS and not asked_for:
        raise NoDisplayError(f"there is no display. {advice}")
    return _open(size or pygame.display.get_desktop_sizes()[0], full_screen=size is None)


def open_headless(size: Size) -> tuple[Window, Renderer]:
    _start("dummy", "Check that pygame is installed whole.")
    window = Window("Moontable", size)
    return window, Renderer(window, accelerated=0)


def _start(driver: str | None, advice: str) -> None:
    if driver:
        os.environ["SDL_VIDEODRIVER"] = driver
    os.environ["SDL_RENDER_SCALE_QUALITY"] = "linear"  # or turned sprites are jagged
    os.environ["SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS"] = "1"
    os.environ["SDL_NO_SIGNAL_HANDLERS"] = "1"  # the app has its own
    try:
        pygame.display.init()
    except pygame.error as error:
        raise NoDisplayError(f"there is no display ({error}). {advice}") from None


def _open(size: Size, full_screen: bool) -> tuple[Window, Renderer]:
    try:
        window = Window("Moontable", size, fullscreen_desktop=full_screen)
        renderer = Renderer(window, vsync=True)
    except RuntimeError as error:
        raise NoDisplayError(f"the display would not open ({error}). Is another program using it?") from None
    log.info("Screen: %d x %d through %s", *window.size, pygame.display.get_driver())
    return window, renderer
