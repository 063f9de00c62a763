"""The quiet music that the table plays outside the stories.

A piece is a handful of verses, which the table shuffles. Each dies away, so that any can follow any other.
A verse has a chord for each bar, then "|", then the melody. A dash holds a note, and a dot is a rest.
"""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from tools.sounds.instruments import CHORDS, Samples, felt, hum, in_room, marimba, together
from tools.sounds.loudness import audible, loudness

LEVEL_DB = -34  # the mixer plays effects at half their level, so this is 10 dB under them
RING_SECONDS = 1.6  # of a struck note, after its last beat

Instrument = Callable[[str, float], Samples]


class Piece(NamedTuple):
    instrument: Instrument
    beat_seconds: float
    rocking: tuple[int | None, ...]  # which of its chord's notes is under each beat of a bar
    verses: tuple[str, ...]


def humming(note: str, seconds: float) -> Samples:
    return 0.45 * hum(note, seconds + 0.5, swell=0.25)


def soft_keys(note: str, seconds: float) -> Samples:
    """They swell a little, so that a child who is thinking takes none of them for a signal."""
    return together((0, 0.6 * felt(note, seconds + RING_SECONDS)), (0, 0.3 * hum(note, seconds + 0.8)))


def mallets(note: str, seconds: float) -> Samples:
    return together((0, 0.5 * marimba(note, seconds + 0.5)), (0, 0.5 * felt(note, seconds + 0.5)))


PIECES = {
    # Between games: a slow waltz.
    "evening": Piece(
        humming,
        0.62,
        (0, 1, 2),
        (
            "C C A G C A G C | G4 -  C5  E5 -  D5  C5 -  A4  G4 -  -   G4 -  C5  E5 -  G5  D5 -  E5  C5 - -",
            "C E A G A D G C | E5 -  -   G5 -  E5  C5 D5 E5  D5 -  -   C5 -  -   A4 -  C5  D5 -  G4  C5 - -",
            "A A C G A D G A | A4 -  C5  E5 -  -   G5 E5 C5  D5 -  -   A4 -  C5  D5 -  E5  D5 -  G4  A4 - -",
            "C G A E A C G C | C5 D5 E5  D5 -  G4  A4 C5 A4  G4 -  -   A4 C5 D5  E5 -  G5  D5 E5 D5  C5 - -",
            "A C D G A C G C | A5 -  G5  E5 -  C5  D5 -  E5  D5 -  -   E5 -  D5  C5 -  A4  G4 -  A4  G4 - -",
            "C A D G C A G C | .  .  .   .  .  .   .  .  A4  G4 -  -   .  .  .   .  .  C5  D5 -  -   E5 - -",
            "C C G G A A G C | G4 A4 C5  E5 -  -   G4 A4 C5  D5 -  -   E5 G5 E5  C5 -  A4  G4 -  D5  C5 - -",
            "A E A G C A D G | E5 -  D5  E5 -  G4  A4 -  C5  D5 -  -   E5 -  G5  E5 -  C5  A4 -  C5  D5 - -",
        ),
    ),
    # The moon games: a few notes, and room to think.
    "moonlight": Piece(
        soft_keys,
        0.8,
        (0, None, None, None),
        (
            "C A G C A C | .  .  E5 -   C5 -  -  -   .  .  D5 -   G4 -  -  -   .  .  A4 -   C5 - - -",
            "A C D G A A | .  .  A4 C5  E5 -  -  -   .  .  D5 -   -  -  .  .   .  .  C5 -   A4 - - -",
            "C E A C G C | .  G4 -  -   .  .  G5 -   E5 -  -  -   .  .  .  .   .  D5 -  -   E5 - - -",
            "A G C A D G | .  .  C5 -   D5 -  -  -   .  .  E5 -   A4 -  -  -   .  .  A4 -   G4 - - -",
            "C G A C G C | .  .  G4 -   .  .  .  .   .  .  E4 -   .  .  .  .   .  .  D4 -   E4 - - -",
            "C A C G A C | .  .  G5 E5  -  -  .  .   .  .  E5 D5  -  -  .  .   .  .  C5 A4  G4 - - -",
            "D A C G D A | .  A4 -  D5  E5 -  -  -   .  .  .  .   .  G4 -  A4  D5 -  -  -   C5 - - -",
            "A E A D G C | .  .  E5 -   .  .  G4 -   A4 -  -  -   .  .  .  .   .  .  D5 -   C5 - - -",
            "C C A G E A | .  .  C5 D5  E5 -  -  -   .  .  A5 -   G5 -  -  -   .  .  .  .   E5 - - -",
            "A C G A G C | .  .  E4 -   G4 -  -  -   .  .  .  .   .  .  C5 -   .  .  G4 -   G4 - - -",
        ),
    ),
    # The building site: a stroll.
    "daytime": Piece(
        mallets,
        0.48,
        (0, None, 1, 2),
        (
            "C C A G C A G C | C5 - E5 -  G5 - E5 -  A4 C5 E5 C5  D5 - - -"
            "  C5 - E5 -  A5 - G5 E5  D5 - E5 D5  C5 - - -",
            "C A C G C A G C | G4 G4 C5 -  A4 A4 C5 -  E5 D5 C5 E5  D5 - G4 -"
            "  G4 G4 C5 -  A4 C5 E5 -  G5 - D5 -  C5 - - -",
            "A A C C D A G G | E5 - C5 A4  E5 - - -  G5 - E5 C5  G5 - - -"
            "  A5 - G5 -  E5 - C5 -  D5 - E5 -  D5 - - -",
            "C G A G C A G C | . . . .  . . G4 G4  A4 - . .  . . . .  . . . .  . . C5 C5  D5 - . .  C5 - - -",
            "C C G G A A G C | C5 D5 E5 -  E5 - . .  D5 E5 G5 -  G5 - . ."
            "  A5 G5 E5 -  E5 D5 C5 -  D5 - G4 -  C5 - - -",
            "A C D G A C G A | A4 - A4 C5  G4 - - -  A4 - C5 D5  D5 - - -"
            "  E5 - E5 G5  E5 - C5 -  D5 - G4 -  A4 - - -",
            "C E A G C D G C | G5 - E5 -  G5 - E5 -  C5 D5 E5 C5  G4 - - -"
            "  E5 - C5 -  D5 - A4 -  G4 A4 C5 D5  E5 - - -",
            "C A D G C A G C | E5 - . G4  A4 - . .  D5 - . A4  G4 - . ."
            "  E5 - . G5  E5 - C5 -  D5 - . G4  C5 - - -",
        ),
    ),
}


def verses(piece: Piece) -> list[Samples]:
    """They are levelled together, so that a quiet verse stays quiet."""
    played = [_played(piece, verse) for verse in piece.verses]
    gain: float = 10 ** ((LEVEL_DB - max(map(loudness, played))) / 20)
    return [audible(gain * samples) for samples in played]


def _played(piece: Piece, verse: str) -> Samples:
    chords, melody = verse.split("|")
    parts = [*_melody(piece, melody), *_bass(piece, chords.split())]
    return in_room(together(*((beat * piece.beat_seconds, sound) for beat, sound in parts)), 1.2)


def _melody(piece: Piece, melody: str) -> Iterator[tuple[int, Samples]]:
    beat = 0
    for note, holds in re.findall(r"(\w\d|\.)([ -]*)", melody):
        beats = 1 + holds.count("-")
        if note != ".":
            stress = 0.8 if beat % len(piece.rocking) else 1
            yield beat, stress * piece.instrument(note, beats * piece.beat_seconds)
        beat += beats


def _bass(piece: Piece, chords: list[str]) -> Iterator[tuple[int, Samples]]:
    """The root rings through its bar, and has the last bar to itself."""
    metre = len(piece.rocking)
    for bar, chord in enumerate(chords):
        for beat, place in enumerate(piece.rocking if bar < len(chords) - 1 else (0,)):
            if place is not None:
                strength, beats = (0.25, 1) if beat else (0.45, metre)
                note, seconds = CHORDS[chord].split()[place], beats * piece.beat_seconds + RING_SECONDS
                yield bar * metre + beat, strength * felt(note, seconds)
