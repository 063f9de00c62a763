"""Makes a clip of what an engine says: trimmed, with pauses, and at an even loudness."""

import io
from collections.abc import Iterator
from typing import NamedTuple, Protocol

import numpy as np
import pyloudnorm
import soundfile
from numpy.typing import NDArray
from scipy.ndimage import minimum_filter1d, uniform_filter1d

Samples = NDArray[np.float64]

PAUSE_SECONDS = 0.4  # between sentences
MARGIN_SECONDS = 0.06  # kept around each sentence, for its softest sounds
LOUDNESS_LUFS = -18
PEAKS = (0.8, 0.65, 0.5)  # tried in turn, since the encoder overshoots
DECODED_PEAK = 0.94
COMPRESSION = 0.7  # libsndfile's scale: Vorbis quality 3


class Engine(Protocol):
    """A speech synthesiser, in one voice."""

    rate: int

    def sentences(self, text: str, pace: float) -> Iterator[Samples]:
        """A pace of 1 is the engine's speed for a small child, and more is faster."""


class Take(NamedTuple):
    ogg: bytes  # mono Vorbis
    seconds: float


class Narrator:
    def __init__(self, engine: Engine) -> None:
        self._engine, self._rate = engine, engine.rate

    def read(self, text: str, pace: float) -> Take:
        pause = np.zeros(round(PAUSE_SECONDS * self._rate))
        parts: list[Samples] = []
        for sentence in self._engine.sentences(text, pace):
            parts += [pause, self._trimmed(sentence)]
        samples = np.concatenate(parts[1:])
        for peak in PEAKS:
            ogg = io.BytesIO()
            levelled = self._levelled(samples, peak)
            soundfile.write(ogg, levelled, self._rate, format="OGG", compression_level=COMPRESSION)
            if np.abs(soundfile.read(io.BytesIO(ogg.getvalue()))[0]).max() < DECODED_PEAK:
                break
        return Take(ogg.getvalue(), len(samples) / self._rate)

    def _trimmed(self, samples: Samples) -> Samples:
        margin = round(MARGIN_SECONDS * self._rate)
        heard = np.flatnonzero(np.abs(samples) > 0.01 * np.abs(samples).max())
        kept = np.pad(samples, margin)[heard[0] : heard[-1] + 2 * margin]
        from_edge = np.minimum(np.arange(len(kept)), np.arange(len(kept))[::-1])
        return kept * np.minimum(1, from_edge / (margin / 2))

    def _levelled(self, samples: Samples, peak: float) -> Samples:
        meter = pyloudnorm.Meter(self._rate)
        measurable = np.pad(samples, (0, self._rate // 2))  # the meter needs 0.4 s
        samples = samples * 10 ** ((LOUDNESS_LUFS - meter.integrated_loudness(measurable)) / 20)
        # Dip smoothly around the rare peak, instead of turning the whole clip down.
        allowed = peak / np.maximum(np.abs(samples), peak)
        reach = self._rate // 100
        return samples * uniform_filter1d(minimum_filter1d(allowed, 2 * reach), reach)
