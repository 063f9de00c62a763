"""Render a voice pack. Only clips that are missing or out of date are made again."""

import argparse
import re
from pathlib import Path
from typing import TYPE_CHECKING

from moontable.text.messages import LANGUAGES
from moontable.voice.clips import PACKS
from tools.voice.pack import Pack, PackError, longest_seconds, script

if TYPE_CHECKING:  # these are imported late, so that --help and a plain mistake need no model
    from tools.voice.listener import Listener
    from tools.voice.narrator import Engine, Narrator

PACES = (1, 0.92, 1.06, 0.86, 0.96, 1.03)  # of each take in turn, since only Piper varies by itself
MOST_HURRY = 1.2  # to fit a page


def open_engine(voice: str, language: str) -> "Engine":
    if voice.startswith("pico-"):
        from tools.voice.pico_engine import Pico

        return Pico(voice, language)
    if voice.startswith("rhvoice-"):
        from tools.voice.rhvoice_engine import RHVoice

        return RHVoice(voice, language)
    if re.fullmatch(r"[a-z][fm]_[a-z]+", voice):
        from tools.voice.kokoro_engine import Kokoro

        return Kokoro(voice, language)
    from tools.voice.piper_engine import Piper

    return Piper(voice, language)


def best_take(
    narrator: "Narrator", listener: "Listener", text: str, longest: float, takes: int
) -> tuple[bytes, str]:
    """The first take that is short enough and understood, or else the nearest, with its transcript."""
    tried = []
    for pace in PACES[:takes]:
        take = narrator.read(text, pace)
        if take.seconds > longest:
            take = narrator.read(text, min(1.05 * pace * take.seconds / longest, MOST_HURRY))
        transcript = listener.transcribe(take.ogg)
        flaws = (take.seconds > longest, listener.mistakes(text, transcript))
        tried.append((flaws, take.ogg, transcript))
        if not any(flaws):
            break
    _, ogg, transcript = min(tried)
    return ogg, transcript


def render(language: str, voice: str | None, folder: Path, takes: int) -> int:
    """Returns how many clips were made."""
    words, pack = script(language), Pack(folder)
    if not (voice := voice or pack.voice):
        raise PackError(f"there is no pack at {folder} yet, so give --voice")
    name = Path(voice).stem
    if name == pack.voice and not pack.stale(words):
        pack.start(name)
        return 0
    from tqdm import tqdm

    from tools.voice.listener import Listener
    from tools.voice.narrator import Narrator

    narrator, listener = Narrator(open_engine(voice, language)), Listener(language)
    pack.start(name)
    stale = pack.stale(words)
    for prompt in tqdm(stale, unit="clip", disable=None):
        ogg, transcript = best_take(narrator, listener, words[prompt], longest_seconds(prompt), takes)
        pack.add(prompt, words[prompt], ogg)
        pack.note_heard(prompt, transcript)
    return len(stale)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.voice", description=__doc__)
    parser.add_argument("--language", required=True, choices=LANGUAGES)
    parser.add_argument(
        "--voice",
        help="Piper's (en_GB-cori-high, or an .onnx file), Kokoro's (ff_siwis), Pico's (pico-de-DE)"
        " or RHVoice's (rhvoice-magda); default: the pack's own",
    )
    parser.add_argument("--out", type=Path, help="the pack's folder (default: assets/voice/LANGUAGE)")
    parser.add_argument(
        "--takes",
        type=int,
        choices=range(1, len(PACES) + 1),
        default=3,
        help="tries at a clip that Whisper mishears (default: %(default)s)",
    )
    args = parser.parse_args()
    folder = args.out or (PACKS / args.language).resolve()
    try:
        print(f"Clips rendered into {folder}: {render(args.language, args.voice, folder, args.takes)}")
    except ModuleNotFoundError as error:
        parser.exit(1, f"error: {error.name} is missing: pip install -r tools/voice/requirements.txt\n")
    except (PackError, OSError) as error:
        parser.exit(1, f"error: {error}\n")


if __name__ == "__main__":
    main()
