"""A splash of paint, the scissors, and a moon's flight to the sky."""

from tools.sounds.instruments import Samples, breath, felt, marimba, music_box, run, together


def workshop_noises() -> dict[str, Samples]:
    snip = together((0, 0.5 * breath("E7", 0.07, swell=0.7)), (0.06, marimba("A5", 0.07)))
    rising = (music_box(note, 0.7) for note in ("C5", "E5", "G5", "A5", "C6", "E6", "G6"))
    return {
        "workshop-splash": together((0, felt("G4", 0.2)), (0, 0.7 * breath("D6", 0.22, swell=0.08))),
        "workshop-snip": run(0.2, *[snip] * 6),
        "workshop-fly": together((0, 0.35 * breath("G5", 1.4, swell=0.6)), (0.1, run(0.16, *rising))),
    }
