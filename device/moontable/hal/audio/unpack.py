"""Turns one of our own sound files into the mixer's samples, with libsndfile and SDL's converter.

SDL_mixer could, but it locks the audio thread out for as long as it decodes an Ogg file, so every prompt
would tear a hole in what is playing. python-soundfile would need NumPy, and twice the memory for a tune.
"""

import ctypes
import os
from ctypes import byref, c_float, c_int, c_int64, c_void_p
from pathlib import Path

from moontable.hal.audio.sdl import function

_SF_READ = 0x10
_FLOATS, _SHORTS = 0x8120, 0x8010  # AUDIO_F32LSB and AUDIO_S16LSB


class _SoundInfo(ctypes.Structure):
    """libsndfile's SF_INFO."""

    _fields_ = (("frames", c_int64), ("rate", c_int), ("channels", c_int), ("unused", c_int * 3))


def unpack(path: Path, rate: int) -> bytearray | None:
    """16-bit samples of one channel. None if the file can't be read, or this computer lacks libsndfile."""
    info = _SoundInfo()
    try:
        file = c_void_p(function("sf_open", c_void_p)(os.fsencode(path), _SF_READ, byref(info)))
    except LookupError:
        return None
    if not file:
        return None
    new_stream = function("SDL_NewAudioStream", c_void_p)
    stream = c_void_p(new_stream(_FLOATS, info.channels, info.rate, _SHORTS, 1, rate))
    try:
        return _convert(file, stream, info) if stream else None
    finally:
        function("SDL_FreeAudioStream", None)(stream)
        function("sf_close")(file)


def _convert(file: c_void_p, stream: c_void_p, info: _SoundInfo) -> bytearray:
    samples, second = bytearray(), (c_float * (info.rate * info.channels))()
    while (count := function("sf_read_float", c_int64)(file, second, c_int64(len(second)))) > 0:
        function("SDL_AudioStreamPut")(stream, second, count * ctypes.sizeof(c_float))
        samples += _take(stream)
    function("SDL_AudioStreamFlush")(stream)
    samples += _take(stream)
    return samples


def _take(stream: c_void_p) -> bytes:
    ready = ctypes.create_string_buffer(function("SDL_AudioStreamAvailable")(stream))
    function("SDL_AudioStreamGet")(stream, ready, len(ready))
    return ready.raw
