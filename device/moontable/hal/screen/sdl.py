"""What SDL knows and pygame doesn't pass on. For Linux only.

PySDL2 has these structures, but would load a second SDL beside that of a pygame from PyPI.
"""

import ctypes
import functools
import sys
from ctypes import POINTER, byref, c_char_p, c_int, c_uint8, c_uint32, c_void_p

import pygame
from pygame._sdl2.video import Window

GL_RENDERER, GL_OUT_OF_MEMORY = 0x1F01, 0x505


class _WindowInfo(ctypes.Structure):
    """SDL_SysWMinfo, as KMSDRM fills it in."""

    _fields_ = (
        ("version", c_uint8 * 3),
        ("subsystem", c_int),
        ("gpu", c_int),
        ("descriptor", c_int),
        ("rest", c_uint8 * 56),
    )


class _DisplayMode(ctypes.Structure):
    """SDL_DisplayMode."""

    _fields_ = (("format", c_uint32), ("w", c_int), ("h", c_int), ("hertz", c_int), ("driver", c_void_p))


def drm_descriptor(window: Window) -> int:
    """The GPU, as SDL holds it open. -1 if SDL won't say."""
    info = _WindowInfo(pygame.get_sdl_version(), descriptor=-1)
    _sdl().SDL_GetWindowWMInfo(_handle(window), byref(info))
    return int(info.descriptor)


def ask_for_refresh_rate(window: Window, hertz: int) -> None:
    """For when the window goes full screen. SDL takes the nearest that the screen has."""
    _sdl().SDL_SetWindowDisplayMode(_handle(window), byref(_DisplayMode(0, *window.size, hertz)))


def gl_renderer() -> str:
    """What draws the picture, such as "V3D 7.1.7" or "llvmpipe". Without OpenGL, SDL does it all itself."""
    get_string = _gl(b"glGetString")
    name = get_string and ctypes.CFUNCTYPE(c_char_p, c_uint32)(get_string)(GL_RENDERER)
    return name.decode(errors="replace") if name else "SDL's software renderer"


def gl_error() -> int:
    """OpenGL's first error since it was last asked, or 0."""
    get_error = _gl(b"glGetError")
    return int(ctypes.CFUNCTYPE(c_uint32)(get_error)()) if get_error else 0


def _gl(function: bytes) -> int | None:
    """Its address, if OpenGL is in use."""
    in_use = sys.platform == "linux" and _sdl().SDL_GL_GetCurrentContext()
    return _sdl().SDL_GL_GetProcAddress(function) if in_use else None


def _handle(window: Window) -> object:
    return _sdl().SDL_GetWindowFromID(window.id)


@functools.cache
def _sdl() -> ctypes.CDLL:
    # A library's symbols include those of the libraries that it needs, so this is the very SDL of pygame.
    sdl = ctypes.CDLL(pygame.base.__file__)
    sdl.SDL_GetWindowFromID.restype = POINTER(c_void_p)
    sdl.SDL_GL_GetCurrentContext.restype = sdl.SDL_GL_GetProcAddress.restype = c_void_p
    return sdl
