"""What the table asks of ALSA itself: whether an output would open, and a device's own volume controls.

pyalsaaudio can't quieten ALSA, gives a stray dB range for a control that has none, and has no wheels.
"""

import ctypes
import logging
import re
from collections.abc import Callable, Iterator
from ctypes import byref, c_int, c_long, c_void_p
from functools import cache, partial

log = logging.getLogger(__name__)

_PLAYBACK, _NONBLOCK = 0, 1
_ROUND_DOWN = -1
_CHANNELS = range(8)
# USB devices name their controls freely, so these are the ones to leave: a microphone turned up would howl.
_NOT_A_VOLUME = re.compile(
    r"mic|line(?! out)|\b(aux|cd|in|phone)\b|input|capture|monitor|loop|beep|tone|bass|treble|boost|gain",
    re.I,
)


@cache
def _library() -> ctypes.CDLL | None:
    try:
        alsa = ctypes.CDLL("libasound.so.2")
    except OSError:
        return None
    alsa.snd_mixer_first_elem.restype = alsa.snd_mixer_elem_next.restype = c_void_p
    alsa.snd_mixer_selem_get_name.restype = ctypes.c_char_p
    return alsa


def quieten() -> None:
    """ALSA prints eight lines for a missing device. Redirecting stderr would lose other threads' logs too."""
    if alsa := _library():
        # The handler may run on SDL's audio thread, so it must not be Python. getpid ignores its arguments.
        alsa.snd_lib_error_set_handler(ctypes.CDLL(None).getpid)


def refuses(pcm: str) -> bool:
    """Whether this output is sure not to open. Asking disturbs no other."""
    alsa, handle = _library(), c_void_p()
    if alsa is None:
        return False
    if alsa.snd_pcm_open(byref(handle), pcm.encode(), _PLAYBACK, _NONBLOCK) < 0:
        return True
    alsa.snd_pcm_close(handle)
    return False


class Boost:
    """Holds a device's playback controls unmuted at 0 dB, and puts them back when it is closed."""

    def __init__(self, card_id: str) -> None:
        self._mixer = c_void_p()
        self._undo: list[Callable[[], object]] = []
        alsa = _library()
        if (
            alsa is None
            or alsa.snd_mixer_open(byref(self._mixer), 0) < 0
            or alsa.snd_mixer_attach(self._mixer, f"hw:CARD={card_id}".encode()) < 0
            or alsa.snd_mixer_selem_register(self._mixer, None, None) < 0
            or alsa.snd_mixer_load(self._mixer) < 0
        ):
            log.warning("Cannot reach the volume controls of the sound device %s", card_id)
            return
        for control in self._controls(alsa):
            self._turn_up(alsa, control)

    def close(self) -> None:
        while self._undo:
            self._undo.pop()()
        if self._mixer and (alsa := _library()):
            alsa.snd_mixer_close(self._mixer)
            self._mixer = c_void_p()

    def _controls(self, alsa: ctypes.CDLL) -> Iterator[c_void_p]:
        """Only those with a playback volume. A switch on its own may do anything at all."""
        control = c_void_p(alsa.snd_mixer_first_elem(self._mixer))
        while control:
            name = alsa.snd_mixer_selem_get_name(control).decode(errors="replace")
            if alsa.snd_mixer_selem_has_playback_volume(control) and not _NOT_A_VOLUME.search(name):
                yield control
            control = c_void_p(alsa.snd_mixer_elem_next(control))

    def _turn_up(self, alsa: ctypes.CDLL, control: c_void_p) -> None:
        full = _full_level(alsa, control)
        for channel in _CHANNELS:
            level, on = c_long(), c_int()
            if alsa.snd_mixer_selem_get_playback_volume(control, channel, byref(level)) == 0:
                set_level = partial(alsa.snd_mixer_selem_set_playback_volume, control, channel)
                set_level(c_long(max(level.value, full)))
                self._undo.append(partial(set_level, level))
            if alsa.snd_mixer_selem_get_playback_switch(control, channel, byref(on)) == 0:
                switch = partial(alsa.snd_mixer_selem_set_playback_switch, control, channel)
                switch(1)
                self._undo.append(partial(switch, on))


def _full_level(alsa: ctypes.CDLL, control: c_void_p) -> int:
    """0 dB, above which a device distorts. The top, for one that doesn't say, or that counts up from 0."""
    lowest, highest, level = c_long(), c_long(), c_long()
    if (
        alsa.snd_mixer_selem_get_playback_dB_range(control, byref(lowest), byref(highest)) == 0
        and lowest.value < 0
        and alsa.snd_mixer_selem_ask_playback_dB_vol(control, c_long(0), _ROUND_DOWN, byref(level)) == 0
    ):
        return level.value
    alsa.snd_mixer_selem_get_playback_volume_range(control, byref(lowest), byref(highest))
    return highest.value
