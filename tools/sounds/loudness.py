"""One measure of loudness, for the generator and for the tests of its files."""

import numpy as np

from tools.sounds.instruments import RATE, Samples, quick_size

WINDOW = RATE // 10  # the usual 0.4 s would call a tap quiet merely for being short
LEVEL_DB = -18
# These come often, or go on and on, or mean "not now".
SOFTER_DB = {"nudge": 10, "tumble": 6, "tap": 3, "deal": 3, "miss": 3, "shuffle": 3}
INAUDIBLE = 1e-4


def loudness(samples: Samples) -> float:
    """The power of the loudest tenth of a second in dB of full scale, with the treble counted 4 dB up."""
    padded = np.pad(samples, WINDOW)
    size = quick_size(len(padded))
    squared_hz = np.fft.rfftfreq(size, 1 / RATE) ** 2
    shelf = np.sqrt(1 + 1.5 * squared_hz / (squared_hz + 1500**2))
    energy = np.cumsum(np.fft.irfft(np.fft.rfft(padded, size) * shelf) ** 2)
    return float(10 * np.log10((energy[WINDOW:] - energy[:-WINDOW]).max() / WINDOW))


def levelled(name: str, samples: Samples) -> Samples:
    """At the common loudness, and without a silent tail."""
    gain: float = 10 ** ((LEVEL_DB - SOFTER_DB.get(name, 0) - loudness(samples)) / 20)
    return audible(gain * samples)


def audible(samples: Samples) -> Samples:
    """Without the silent tail, which would keep a mixer channel busy."""
    return samples[: np.flatnonzero(np.abs(samples) > INAUDIBLE)[-1] + 1]
