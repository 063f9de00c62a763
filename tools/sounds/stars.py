"""A line being drawn, and the creatures' chirps, which rise as one box follows another."""

from tools.sounds.instruments import Samples, hum, music_box, run, together

CHIRPS = ("G4 C5", "A4 D5", "C5 E5", "D5 G5", "E5 A5", "G5 C6")


def star_notes() -> dict[str, Samples]:
    line = run(0.05, *(music_box(note, 0.25) for note in ("C6", "D6", "E6", "G6")))
    return {"stars-line": line} | {
        f"stars-wake-{number}": together((0, hum(notes, 0.2)), (0.14, 0.6 * music_box(notes[-2:], 0.35)))
        for number, notes in enumerate(CHIRPS, 1)
    }
