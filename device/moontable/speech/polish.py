"""Makes a recording from a phone sound like the table's own clips: no silence, no clicks, and as loud."""

import math
from array import array
from itertools import pairwise
from operator import mul
from statistics import fmean, median
from typing import NamedTuple

from moontable.speech.decoders import RATE

BLOCK = RATE // 100  # every length below is in these hundredths of a second
FULL_SCALE = 2**15
LEVEL = 0.158 * FULL_SCALE  # what `speech_level` gives for the shipped packs
PEAK = 0.9 * FULL_SCALE
FAINTEST = 0.002 * FULL_SCALE  # raising anything fainter would only raise hiss

SYLLABLE = 7  # a voice holds its strength so long, and a click doesn't
CLICK, LONGEST_KNOCK = 3, 25
JOIN = 3  # a shorter dip doesn't end a sound
CONSONANT_GAP = 20  # the longest silence inside a word, as before the t of "eight"
LEAD, TAIL, FADE = 6, 12, 3


class Burst(NamedTuple):
    """A stretch of blocks that stands out from the room's noise."""

    start: int
    end: int
    strengths: list[float]

    @property
    def peak(self) -> float:
        return max(self.strengths)

    def dies_within(self, blocks: int) -> bool:
        """A knock is loudest at once, and soon has little left. Words may follow hard upon it, though."""
        later = self.strengths[blocks:]
        return len(later) < LONGEST_KNOCK and max(self.strengths[:blocks]) > 3 * max(later, default=0)


def polished(samples: "array[int]") -> "array[int]":
    """Empty if nobody speaks."""
    start, end = _spoken_part(_strengths(samples))
    kept = samples[start * BLOCK : end * BLOCK]
    return _amplified(kept, LEVEL / speech_level(kept)) if kept else kept


def speech_level(samples: "array[int]") -> float:
    """The root mean square, without the pauses."""
    powers = [strength**2 for strength in _strengths(samples)]
    gate = fmean(powers) / 10
    return math.sqrt(fmean(power for power in powers if power >= gate))


def _blocks(samples: "array[int]") -> list["array[int]"]:
    return [samples[start : start + BLOCK] for start in range(0, len(samples) - BLOCK + 1, BLOCK)]


def _strengths(samples: "array[int]") -> list[float]:
    return [math.sqrt(sum(map(mul, block, block)) / BLOCK) for block in _blocks(samples)]


def _spoken_part(strengths: list[float]) -> tuple[int, int]:
    voice = max(median(strengths[at : at + 2 * SYLLABLE]) for at in range(max(len(strengths) - SYLLABLE, 1)))
    room = sorted(strengths)[len(strengths) // 10]
    bursts = _bursts(strengths, threshold=min(max(2.5 * room, voice / 50), voice / 4))
    words = [burst for burst in bursts if burst.peak > voice / 10 and not burst.dies_within(SYLLABLE)]
    if voice < FAINTEST or not words:
        return 0, 0
    start, end, earliest, latest = words[0].start, words[-1].end, 0, len(strengths)

    def is_a_finger(burst: Burst, gap: int) -> bool:
        """Close to the words, a brief sound is one of their consonants, unless it is clearly louder."""
        return gap > CONSONANT_GAP or (burst.peak > 1.5 * voice and burst.dies_within(CLICK))

    for burst in reversed([burst for burst in bursts if burst.end <= start]):
        if is_a_finger(burst, start - burst.end):
            earliest = burst.end
            break
        start = burst.start
    for burst in [burst for burst in bursts if burst.start >= end]:
        if is_a_finger(burst, burst.start - end):
            latest = burst.start - 1
            break
        end = burst.end
    return max(start - LEAD, earliest), min(end + TAIL, latest)


def _bursts(strengths: list[float], threshold: float) -> list[Burst]:
    spans: list[list[int]] = []
    for at, strength in enumerate(strengths):
        if strength > threshold:
            if spans and at - spans[-1][1] < JOIN:
                spans[-1][1] = at + 1
            else:
                spans.append([at, at + 1])
    return [Burst(start, end, strengths[start:end]) for start, end in spans]


def _amplified(samples: "array[int]", gain: float) -> "array[int]":
    """It fades in and out, and dips smoothly around a peak instead of turning the whole clip down."""
    blocks = _blocks(samples)
    allowed = [min(gain, PEAK / max(max(block), -min(block), 1)) for block in blocks]
    at_edges = [
        min(allowed[max(edge - 2, 0) : edge + 2]) * min(1, edge / FADE, (len(blocks) - edge) / FADE)
        for edge in range(len(blocks) + 1)
    ]
    result = array("h")
    for block, (before, after) in zip(blocks, pairwise(at_edges), strict=True):
        slope = (after - before) / BLOCK
        result.extend([round(sample * (before + slope * at)) for at, sample in enumerate(block)])
    return result
