"""Finding an output, opening it, and noticing when it comes or goes."""

import ctypes
import logging
import threading
import time
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import BinaryIO

import pygame
from pygame._sdl2 import audio, sdl2

from moontable.speech.messages import Message

log = logging.getLogger(__name__)

SAMPLE_RATE = 22_050  # that of the shipped files: resampling them as they load takes three times the memory
BUFFER_FRAMES = 512  # 23 ms
RETRY_SECONDS = 60  # rare, because pygame holds the interpreter's lock while it tries
DEVICE_NODES = Path("/dev/snd")
NO_CARD = Message("No loudspeaker was found, so the table is silent.")

_ON_THE_PI = ("vc4-hdmi", "bcm2835")  # ALSA's names for the HDMI ports and the jack


def matching(wanted: str | None, outputs: Sequence[str]) -> list[str]:
    return [name for name in outputs if wanted and wanted.casefold() in name.casefold()]


def preferences(wanted: str | None, outputs: Sequence[str]) -> list[str | None]:
    """The outputs to try, in order. None is the system's default."""
    added = [name for name in outputs if not name.startswith(_ON_THE_PI)]
    # A Pi's default is a socket with perhaps nothing in it, whereas a card was added in order to be heard.
    ahead_of_default = added if len(added) < len(outputs) else []
    return list(dict.fromkeys([*matching(wanted, outputs), *ahead_of_default, None, *outputs]))


class SoundCard:
    """For one thread, though any may call `decode` or read `faults` and `outputs`."""

    def __init__(self, wanted: str | None) -> None:
        self.faults: tuple[Message, ...] = ()
        self.outputs: tuple[str, ...] = ()
        self.is_open = False
        self._wanted = wanted
        self._tried_at = 0.0
        self._plugged_at = 0
        self._decoding = threading.Lock()  # closing unloads the decoders

    def open(self) -> None:
        self.close()
        _quieten_alsa()
        self._tried_at, self._plugged_at = time.monotonic(), _last_plugged()
        self.outputs = outputs = tuple(_outputs())
        for output in preferences(self._wanted, outputs):
            if _open(output):
                self.is_open = True
                log.debug("Sound goes to %s", output or "the default output")
                self._report(self._complaint(output, outputs))
                return
        self._report(NO_CARD)

    def worth_reopening(self) -> bool:
        overdue = not self.is_open and time.monotonic() - self._tried_at >= RETRY_SECONDS
        return overdue or _last_plugged() != self._plugged_at

    def decode(self, file: Path | BinaryIO) -> pygame.mixer.Sound | None:
        """None while the card is closed. Raises OSError for a bad file."""
        with self._decoding:
            if not self.is_open:
                return None
            try:
                return pygame.mixer.Sound(file=file)
            except pygame.error as error:
                raise OSError(str(error)) from error

    def close(self) -> None:
        with self._decoding:
            self.is_open = False
            if pygame.mixer.get_init():
                pygame.mixer.stop()
                pygame.mixer.quit()

    def _complaint(self, opened: str | None, outputs: Sequence[str]) -> Message | None:
        if not self._wanted or opened in matching(self._wanted, outputs):
            return None
        return Message(
            'No working loudspeaker is called "{name}", so another plays. Found: {outputs}',
            {"name": self._wanted, "outputs": "; ".join(outputs) or "-"},
        )

    def _report(self, fault: Message | None) -> None:
        if fault and fault not in self.faults:
            log.warning("%s", fault)
        self.faults = (fault,) if fault else ()


def _outputs() -> list[str]:
    try:
        sdl2.init_subsystem(sdl2.INIT_AUDIO)
        return list(audio.get_audio_device_names(False))
    except (RuntimeError, UnicodeError):
        return []
    finally:
        pygame.mixer.quit()  # `mixer.init` opens nothing while SDL's audio is already started


def _open(output: str | None) -> bool:
    try:
        # With no changes allowed SDL converts for the card, so a decoded sound suits every output.
        pygame.mixer.init(SAMPLE_RATE, -16, 2, BUFFER_FRAMES, devicename=output, allowedchanges=0)
    except pygame.error as error:
        log.debug("Cannot open %s: %s", output or "the default output", error)
        return False
    return True


def _last_plugged() -> int:
    """Changes whenever Linux gains or loses a sound card."""
    try:
        return DEVICE_NODES.stat().st_mtime_ns
    except OSError:
        return 0


@cache
def _quieten_alsa() -> None:
    """ALSA prints eight lines for a missing card. Redirecting stderr would lose other threads' logs too."""
    with suppress(OSError):
        # The handler may run on SDL's audio thread, so it must not be Python. getpid ignores its arguments.
        ctypes.CDLL("libasound.so.2").snd_lib_error_set_handler(ctypes.CDLL(None).getpid)
