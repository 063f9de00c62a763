"""Makes a recording from a phone sound like the table's own clips: no silence, no clicks, and as loud."""

import math
from array import array
from collections.abc import Sequence
from itertools import pairwise
from operator import mul
from statistics import fmean, median
from typing import NamedTuple

from moontable.voice.recordings.wav import RATE

BLOCK = RATE // 100  # every length below is in these hundredths of a second
FULL_SCALE = 2**15  # of a clip. That of a decoded recording is 1
LEVEL = 0.158 * FULL_SCALE  # what `speech_level` gives for the shipped packs
PEAK = 0.9 * FULL_SCALE
FAINTEST = 1 / FULL_SCALE
HISS = 0.002  # a steady sound that is fainter than this is only the microphone's own
WHISPER = 1 / 70  # of the voice's strength: a weak syllable of a whisper that is 25 dB down

SYLLABLE = 7  # a voice holds its strength so long, and a click doesn't
CLICK, VOWEL, LONGEST_KNOCK = 3, 5, 25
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

    @property
    def is_spoken(self) -> bool:
        """Of a short whispered word, only the vowel may rise above the room."""
        half = self.peak / 2
        return sum(strength > half for strength in self.strengths) >= VOWEL or not self.dies_within(SYLLABLE)

    def dies_within(self, blocks: int) -> bool:
        """A knock is loudest at once, and soon has little left. Words may follow hard upon it, though."""
        later = self.strengths[blocks:]
        return len(later) < LONGEST_KNOCK and max(self.strengths[:blocks]) > 3 * max(later, default=0)


def trim_and_level(samples: Sequence[float]) -> "array[int]":
    """Empty if nobody speaks."""
    if len(samples) < SYLLABLE * BLOCK:
        return array("h")
    start, end = _spoken_part(_strengths(samples))
    kept = samples[start * BLOCK : end * BLOCK]
    return _amplified(kept, LEVEL / speech_level(kept)) if kept else array("h")


def speech_level(samples: Sequence[float]) -> float:
    """The root mean square, without the pauses."""
    powers = [strength**2 for strength in _strengths(samples)]
    gate = fmean(powers) / 10
    return math.sqrt(fmean(power for power in powers if power >= gate))


def _blocks(samples: Sequence[float]) -> list[Sequence[float]]:
    return [samples[start : start + BLOCK] for start in range(0, len(samples) - BLOCK + 1, BLOCK)]


def _strengths(samples: Sequence[float]) -> list[float]:
    return [math.sqrt(sum(map(mul, block, block)) / BLOCK) for block in _blocks(samples)]


def _spoken_part(strengths: list[float]) -> tuple[int, int]:
    voice = max(median(strengths[at : at + 2 * SYLLABLE]) for at in range(max(len(strengths) - SYLLABLE, 1)))
    room = sorted(strengths)[len(strengths) // 20]
    bursts = _bursts(strengths, threshold=min(max(2.5 * room, voice / 100), voice / 4))
    faintest_word = min(max(3 * room, WHISPER * voice), voice / 10)
    words = [burst for burst in bursts if burst.peak > faintest_word and burst.is_spoken]
    if not words or voice < FAINTEST or voice < min(HISS, 3 * room):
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


def _amplified(samples: Sequence[float], gain: float) -> "array[int]":
    """It fades in and out, and dips smoothly around a peak instead of turning the whole clip down."""
    blocks = _blocks(samples)
    allowed = [min(gain, PEAK / max(max(block), -min(block), FAINTEST)) for block in blocks]
    at_edges = [
        min(allowed[max(edge - 2, 0) : edge + 2]) * min(1, edge / FADE, (len(blocks) - edge) / FADE)
        for edge in range(len(blocks) + 1)
    ]
    result = array("h")
    for block, (before, after) in zip(blocks, pairwise(at_edges), strict=True):
        slope = (after - before) / BLOCK
        result.extend([round(sample * (before + slope * at)) for at, sample in enumerate(block)])
    return result
