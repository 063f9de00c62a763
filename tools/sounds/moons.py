"""The sound of each moon's trick, in time with its movement, and a sandman's giggle."""

import numpy as np

from tools.sounds.instruments import (
    RATE,
    Samples,
    breath,
    felt,
    hum,
    in_room,
    marimba,
    music_box,
    run,
    together,
)


def character_noises() -> dict[str, Samples]:
    boings = (hum(notes, 0.24, swell=0.15) for notes in ("G3 G4 E4", "C4 C5 A4", "E4 E5 D5"))
    chuckles = (hum(notes, 0.17) for notes in ("E4 D4", "D4 C4", "C4 A3", "A3 G3"))
    blups = (hum(notes, 0.08) for notes in ("C4 A4", "G4 E5", "D4 C5", "A4 G5", "E4 D5", "C5 C6"))
    tricks = {
        "bounce": together((0, run(0.3, *boings)), (0.28, 0.6 * run(0.3, felt("C4", 0.1), felt("E4", 0.1)))),
        "cartwheel": together((0, hum("G4 G5 C6 E5", 0.7, swell=0.5)), (0.72, marimba("C5", 0.2))),
        "moustache": run(0.2, *chuckles),
        "hearts": together(
            (0, hum("E5 A5 G5", 0.4)), (0.42, 0.7 * hum("C6 G6", 0.06)), (0.5, music_box("E6", 0.4))
        ),
        "sneeze": together(
            (0, 0.6 * run(0.2, hum("G4 C5", 0.16), hum("A4 E5", 0.22))),
            (0.46, breath("A6", 0.2, swell=0.08)),
            (0.52, hum("A5 C5", 0.3, swell=0.1)),
        ),
        "roar": _purred(hum("C4 A4 G4 D4", 0.8)),
        "pirouette": in_room(
            run(0.08, *(music_box(note, 0.3) for note in ("C6", "E6", "G6", "A6", "G6", "E6", "G6"))), 0.15
        ),
        "bubbles": run(0.12, *blups),
        "song": run(0.19, hum("G4", 0.18), hum("E5", 0.18), hum("D5", 0.18), hum("E5 G5 G5", 0.34)),
    }
    giggle = run(0.1, *(hum(notes, 0.08) for notes in ("E5 G5", "A5 G5", "G5 E5", "A5 G5", "E5 D5")))
    return {f"moon-{name}": samples for name, samples in tricks.items()} | {"giggle": giggle}


def _purred(sound: Samples) -> Samples:
    """As fierce as a kitten."""
    flutter: Samples = 0.6 + 0.4 * np.sin(2 * np.pi * 32 * np.arange(len(sound)) / RATE)
    return np.tanh(2 * sound) * flutter
