"""Write the stories' tunes and the table's pieces as Ogg files. It needs soundfile: pip install soundfile

A tune has a line for each page, so it turns sad, busy or sleepy when the story does. A line's beats share
the page evenly, so more of them are faster. A dash holds the note before it.
"""

import argparse
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from moontable import ASSETS
from moontable.scenes.stories.script import OPENING_SECONDS, page_starts
from moontable.voice.stories import PAGE_SECONDS
from tools.sounds.instruments import CHORDS, RATE, Samples, felt, hum, in_room, marimba, music_box, together
from tools.sounds.loudness import loudness
from tools.sounds.pieces import PIECES, verses

LEVEL_DB = -25  # under the voice, and 7 dB under the effects


class Tune(NamedTuple):
    instrument: Callable[[str, float], Samples]
    metre: int  # beats in a bar
    pages: tuple[str, ...]  # each is four chords, one for each quarter of it, then "|", then the melody


def flute(note: str, seconds: float) -> Samples:
    return 0.5 * hum(note, 0.55 * seconds, swell=0.2)


TUNES = {
    "ball": Tune(
        marimba,
        2,
        (
            "C C G C | C5 G5 E5 G5  C5 G5 A5 -   G5 D5 G5 D5  E5 D5 C5 -",
            "C A A E | C5 G5 E5 -   A4 -  -  -   C5 -  A4 -   G4 -  -  -",
            "C D G A | C5 -  E5 -   D5 -  G5 A5  C6 D6 E6 -   -  -  A4 -",
            "A A D A | A4 C5 E5 -   A4 D5 G5 -   A5 -  D5 -   C5 -  A4 -",
            "G G C C | G4 -  G4 A4  C5 D5 E5 G5  C6 -  A5 G5  E5 G5 C6 -",
            "C G A C | C6 A5 G5 E5  D5 -  -  -   E5 D5 E5 D5  E5 G5 A5 -",
            "C A G C | C5 G5 E5 G5 C6 G5  A5 E5 C5 E5 A5 C6  G5 D5 G5 A5 G5 D5  E5 D5 E5 C5 - -",
            "C A G C | C5 G5  E5 -  D5 G4  C5 -",
        ),
    ),
    "point": Tune(
        music_box,
        2,
        (
            "C A D G | E5 D5 C5 D5  E5 -  A5 -   G5 E5 D5 C5  D5 -  -  -",
            "A D A G | A5 -  E5 -   D5 E5 A5 -   C5 D5 E5 G5  A5 -  D6 -",
            "A C G C | A4 -  C5 -   D5 E5 -  C6  -  -  G4 G4  C5 -  -  -",
            "A C G C | C5 -  E5 -   G5 A5 -  E6  -  -  A5 G5  E5 -  -  -",
            "A A D G | E5 -  D5 C5  A4 -  -  -   A5 G5 A5 G5  D6 C6 D6 -",
            "G C A C | D6 C6 A5 G5  C6 -  -  -   A5 C6 E6 C6  G5 A5 C6 -",
            "C A G C | E5 D5 C5 D5  E5 -  A5 -   G5 A5 G5 D5  E5 -  C5 -",
            "C A G C | E5 D5  C5 A4  G4 D5  C5 -",
        ),
    ),
    "block": Tune(
        felt,
        3,
        (
            "C C A G | G4 -  C5  E5 -  C5  A4 C5 E5  D5 -  -",
            "C A G C | G4 -  C5  A4 -  -   G4 -  D4  E4 -  -",
            "A D A A | A4 C5 D5 E5 G5 A5  G5 E5 D5 C5 - -  C5 - - A4 - -  E4 - - - - -",
            "C D E G | C5 -  C5  D5 -  D5  E5 -  E5  G5 A5 C6",
            "G G A A | G5 A5 G5 A5 - -  C6 - D6 - - E6  A5 G5 E5 D5 C5 A4  G4 - - - - -",
            "A D A G | A4 -  E5  D5 G5 A5  E5 C5 A4  D5 -  -",
            "C C G C | G4 C5 E5  G5 -  E5  G5 A5 D5  E5 -  C5",
            "C A G C | G4 -  C5  A4 -  -   G4 -  D5  C5 -  -",
        ),
    ),
    "bumps": Tune(
        music_box,
        3,
        (
            "C A G C | G5 - - E5 G5 C6  A5 - - E5 - -  G5 - - D5 G5 A5  G5 - - E5 - -",
            "C A D G | G5 - - E5 G5 C6  A5 - C6 E6 - C6  D6 A5 D6 E6 A5 E6  G6 E6 D6 G6 E6 D6",
            "D A A A | D6 E6 C6 D6 A5 C6  G5 E5 D5 C5 A4 -  - - - C5 - -  A4 - - - - -",
            "A E A A | E5 -  D5  G4 -  -   C5 -  A4  E4 -  -",
            "A D A A | A4 C5 D5  E5 G5 A5  A4 -  -   C5 A4 -",
            "C C G G | G4 -  -   C5 -  E5  D5 -  G5  A5 C6 D6",
            "C A G C | E6 - - C6 E6 G6  E6 - - A5 C6 E6  D6 - - G5 A5 D6  C6 - G5 C6 - -",
            "C A G C | G5 -  E5  A5 -  E5  D5 -  G4  C5 -  -",
        ),
    ),
    "hook": Tune(
        flute,
        2,
        (
            "C G A C | C5 -  D5 E5  G5 -  D5 -   E5 G5 A5 G5  E5 -  -  -",
            "C G D G | C5 -  D5 E5  G5 E5 D5 -   A5 G5 A5 G5  D5 -  -  -",
            "A A D A | E5 -  C5 -   E5 -  C5 -   D5 -  A4 -   A4 -  -  -",
            "C C A A | G4 -  C5 -   G4 -  C5 -   E5 -  D5 C5  A4 -  -  -",
            "A C G G | E5 -  D5 -   C5 -  -  -   -  -  G4 A4  G4 A4 G4 A4",
            "C D G C | C5 D5 E5 -   D5 E5 G5 -   G5 A5 C6 D6  E6 -  C6 -",
            "C G A C | C6 -  A5 G5  D6 -  G5 -   E5 G5 A5 C6  G5 -  E5 -",
            "C A G C | C5 E5  A4 -  G4 D5  C5 -",
        ),
    ),
    "teeth": Tune(
        marimba,
        2,
        (
            "A A G A | A4 -  A4 C5  D5 C5 A4 -   G4 -  G4 A4  C5 G4 A4 -",
            "A D A A | A4 C5 D5 E5  G5 A5 -  -   -  -  E5 -   C5 -  A4 -",
            "C C G C | C6 G5 C6 G5 A5 G5  E5 G5 C6 - - -  D6 A5 D6 A5 G5 D5  E5 G5 C6 - - -",
            "A A A E | A3 -  -  C4  A3 -  -  D4  A3 -  E4 -   G4 E4 G4 E4",
            "A D A A | E4 -  G4 -   A4 C5 D5 E5  A5 -  -  -   A4 -  A4 -",
            "G C G C | A5 G5 E5 D5  C5 -  -  -   G5 -  G5 A5  C6 -  G5 -",
            "C A G C | C5 - C5 E5 G5 E5  A5 - A5 C6 A5 E5  G5 - G5 A5 G5 D5  E5 G5 C6 - - -",
            "A A G C | A4 C5  A4 -  G4 D5  C5 -",
        ),
    ),
    "star": Tune(
        music_box,
        3,
        (
            "A A D A | A5 -  E5  C6 -  A5  D5 -  -   E5 -  -",
            "C A C G | E6 - C6 G5 - -  A5 C6 E6 G6 - -  E5 G5 C6 E6 - -  D6 - A5 G5 - -",
            "G C A A | G5 A5 C6 E6 D6 C6  G5 E5 C5 - - -  E6 C6 E6 C6 - -  C5 - - A4 - -",
            "A A E A | E5 -  C5  A4 -  -   G4 -  -   A4 -  -",
            "A D A G | C6 A5 -   A5 D5 -   C6 A5 E5  D5 -  G5",
            "G C A C | G4 C5 E5 G5 C6 E6  G6 - - E6 - C6  A5 - C6 E6 - -  G5 - C6 E6 - -",
            "C A G C | C6 -  G5  E6 -  C6  D6 A5 G5  C6 -  -",
            "C A G C | G5 -  E5  C6 -  A5  G5 -  D5  C5 -  -",
        ),
    ),
}


def played(tune: Tune) -> Samples:
    """The whole story's worth, from the chime that opens it. The last page dies away."""
    parts = [
        (0.2 * n, 0.5 * music_box(note, OPENING_SECONDS)) for n, note in enumerate(("C5", "E5", "G5", "C6"))
    ]
    for number, page in enumerate(tune.pages):
        chords, melody = (half.split() for half in page.split("|"))
        last = number == len(tune.pages) - 1
        bass = [note for chord in chords for note in CHORDS[chord].split()[: tune.metre]]
        for notes, instrument, strength in ((melody, tune.instrument, 1.0), (bass, felt, 0.4)):
            for beat, note in enumerate(notes):
                share = beat / len(notes)
                force = strength * (0.8 if beat % tune.metre else 1) * (0.8 - 0.4 * share if last else 1)
                if note != "-":
                    parts.append((page_starts(number) + share * PAGE_SECONDS, force * instrument(note, 1.6)))
    samples = in_room(together(*parts), 0.8)
    gain: float = 10 ** ((LEVEL_DB - loudness(samples)) / 20)
    return gain * samples


def all_music() -> Iterator[tuple[str, Samples]]:
    for name, tune in TUNES.items():
        yield name, played(tune)
    for name, piece in PIECES.items():
        for number, samples in enumerate(verses(piece), 1):
            yield f"{name}/{number:02}", samples


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.sounds.music", description=__doc__)
    parser.add_argument("--out", type=Path, default=ASSETS / "music", help="default: assets/music")
    folder = parser.parse_args().out.resolve()
    try:
        import soundfile

        for name, samples in all_music():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            with soundfile.SoundFile(folder / f"{name}.ogg", "w", RATE, 1) as file:
                # libsndfile's encoder can overflow its stack on a long block.
                for start in range(0, len(samples), RATE):
                    file.write(samples[start : start + RATE])
    except (ImportError, OSError) as error:
        parser.exit(1, f"error: {error}\n")
    print(f"Written into {folder}: {len(TUNES)} tunes and {len(PIECES)} pieces")


if __name__ == "__main__":
    main()
