"""Write the table's sounds as WAV files."""

import argparse
import wave
from pathlib import Path

import numpy as np

from moontable import ASSETS
from tools.sounds.band import band_notes
from tools.sounds.instruments import RATE, Samples
from tools.sounds.loudness import levelled
from tools.sounds.moons import character_noises
from tools.sounds.party import party_noises
from tools.sounds.score import effects, lullaby
from tools.sounds.site import site_noises
from tools.sounds.stars import star_notes
from tools.sounds.story_effects import story_effects
from tools.sounds.workshop import workshop_noises
from tools.sounds.yard import yard_noises


def write_all(folder: Path) -> int:
    """Returns how many files were written."""
    folder.mkdir(parents=True, exist_ok=True)
    sounds = effects() | site_noises() | story_effects() | character_noises() | {"lullaby": lullaby()}
    sounds |= band_notes() | party_noises() | yard_noises() | star_notes() | workshop_noises()
    for name, samples in sounds.items():
        _write(folder / f"{name}.wav", levelled(name, samples))
    return len(sounds)


def _write(path: Path, samples: Samples) -> None:
    with path.open("wb") as raw, wave.open(raw, "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(np.round(samples * (2**15 - 1)).astype(np.int16).tobytes())


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.sounds", description=__doc__)
    parser.add_argument("--out", type=Path, default=ASSETS / "sounds", help="default: assets/sounds")
    folder = parser.parse_args().out.resolve()
    try:
        print(f"Sounds written into {folder}: {write_all(folder)}")
    except OSError as error:
        parser.exit(1, f"error: {error}\n")


if __name__ == "__main__":
    main()
