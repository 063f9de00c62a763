"""Fail unless Whisper hears each clip's words. A clip that it has heard before is not played again."""

import argparse
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from moontable.text.messages import LANGUAGES
from moontable.voice.clips import PACKS
from tools.voice.pack import Pack, PackError, script
from tools.voice.scoring import word_error_rate

if TYPE_CHECKING:
    from tools.voice.listener import Listener


def mismatches(pack: Pack, words: dict[str, str], listener: "Listener") -> Iterator[str]:
    for prompt, text in words.items():
        if not pack.clip(prompt).is_file():
            yield f"{prompt}: no clip"
            continue
        if (heard := pack.heard(prompt)) is None:
            heard = listener.transcribe(pack.clip(prompt).read_bytes())
            pack.note_heard(prompt, heard)
        if listener.mistakes(text, heard):
            yield f'{prompt}: wanted "{text}", heard "{heard}"'


def check(language: str, folder: Path, only: list[str]) -> bool:
    words = script(language)
    if unknown := set(only) - set(words):
        raise PackError(f"no prompt is called {', '.join(sorted(unknown))}")
    if not folder.is_dir():
        raise PackError(f"there is no pack at {folder}")
    words, pack = {prompt: words[prompt] for prompt in only or words}, Pack(folder)
    from tools.voice.listener import Listener  # late, so that a plain mistake needs no Whisper

    wrong = 0
    for mismatch in mismatches(pack, words, Listener(language)):
        print(mismatch, flush=True)
        wrong += 1
    rate = word_error_rate(pack, words)
    print(f"{len(words) - wrong} of {len(words)} clips match, and the word error rate is {rate:.1%}")
    return not wrong


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.voice.check", description=__doc__)
    parser.add_argument("prompts", nargs="*", help="check only these clips")
    parser.add_argument("--language", required=True, choices=LANGUAGES)
    parser.add_argument("--pack", type=Path, help="the pack's folder (default: assets/voice/LANGUAGE)")
    args = parser.parse_args()
    try:
        passed = check(args.language, args.pack or PACKS / args.language, args.prompts)
    except ModuleNotFoundError as error:
        parser.exit(1, f"error: {error.name} is missing: pip install -r tools/voice/requirements.txt\n")
    except (PackError, OSError) as error:
        parser.exit(1, f"error: {error}\n")
    parser.exit(0 if passed else 1)


if __name__ == "__main__":
    main()
