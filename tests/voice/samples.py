"""Recordings for the tests: what phones save, and sounds that are put together here."""

import io
import math
import random
import struct
import wave
from pathlib import Path

from moontable.voice.recordings.wav import RATE

PHONES = Path(__file__).with_name("phones")
FILES = {path.name: path.read_bytes() for path in sorted(PHONES.iterdir()) if path.suffix != ".sh"}


def tone(seconds, peak=0.05):
    return [peak * math.sin(math.tau * at / 49) for at in range(49)] * round(seconds * RATE / 49)


def room(seconds, peak=0.0006):
    rng = random.Random(1)
    return [rng.uniform(-peak, peak) for _ in range(round(seconds * RATE))]


def knock(half_life):
    length = round(10 * half_life * RATE)
    return [0.9 * 0.5 ** (10 * at / length) * math.sin(at / 3) for at in range(length)]


def wav(*channels):
    """With 32 bits a sample, so that the faintest sound fits."""
    samples = [round(sample * (2**31 - 1)) for frame in zip(*channels, strict=True) for sample in frame]
    with wave.open(file := io.BytesIO(), "wb") as writer:
        writer.setparams((len(channels), 4, RATE, 0, "NONE", ""))
        writer.writeframes(struct.pack(f"<{len(samples)}i", *samples))
    return file.getvalue()
