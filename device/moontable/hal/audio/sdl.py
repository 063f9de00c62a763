"""The few calls of SDL and SDL_mixer that pygame doesn't pass on.

PySDL2 would load the system's SDL, which is not the copy that a pygame from PyPI plays through.
"""

import ctypes
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from typing import Any

import pygame.mixer

ALLOW_SAMPLES_CHANGE = 8  # SDL_AUDIO_ALLOW_SAMPLES_CHANGE
MASTER_STEPS = 255
_AFTER_MIXING = -2  # MIX_CHANNEL_POST
# pygame's own module leads to the very copies that it uses. Windows needs their names.
_LIBRARIES = (pygame.mixer.__file__, "libsndfile.so.1", "SDL2_mixer.dll", "SDL2.dll")


def driver() -> str:
    """Such as "alsa" or "pipewire". SDL's audio must be started."""
    with suppress(LookupError):
        return (function("SDL_GetCurrentAudioDriver", ctypes.c_char_p)() or b"").decode()
    return ""


def keep_python_off_the_audio_thread() -> None:
    """Whenever a sound ends, pygame makes the audio thread wait for the interpreter's lock: a crackle.

    All that it does with the lock is let go of the sound, which a channel now keeps until it plays another.
    """
    with suppress(LookupError):
        function("Mix_ChannelFinished", None)(None)
        function("Mix_HookMusicFinished", None)(None)


def stream_position() -> float:
    """Seconds into the file. pygame only counts what it has mixed since it began."""
    return float(function("Mix_GetMusicPosition", ctypes.c_double)(None))


def set_master(steps: int) -> bool:
    """Scale all that has been mixed by `steps / MASTER_STEPS`. False if that can't be done here."""
    with suppress(LookupError):
        return bool(function("Mix_SetDistance")(_AFTER_MIXING, MASTER_STEPS - steps))
    return False


@cache
def function(name: str, result: Any = ctypes.c_int) -> Callable[..., Any]:
    """A C function of the mixer's libraries. Raises LookupError if this computer has none of the name."""
    for library in _LIBRARIES:
        with suppress(OSError, AttributeError):
            found = ctypes.CDLL(library)[name]
            found.restype = result
            return found
    raise LookupError(name)
