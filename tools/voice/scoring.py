"""How far a transcript is from the words that were meant."""

import re
from collections.abc import Sequence

from tools.voice.pack import Pack


def spoken_words(text: str) -> list[str]:
    """What can be heard of a text: neither its capitals nor its punctuation."""
    return re.findall(r"\w+", re.sub("['’]", "", text.casefold()))


def edit_distance(wanted: Sequence[str], heard: Sequence[str]) -> int:
    """The fewest items to change, add or drop."""
    row = list(range(len(heard) + 1))
    for count, item in enumerate(wanted, 1):
        above, row = row, [count]
        for index, other in enumerate(heard):
            row.append(min(above[index] + (item != other), above[index + 1] + 1, row[index] + 1))
    return row[-1]


def word_errors(text: str, transcript: str) -> int:
    wanted, heard = spoken_words(text), spoken_words(transcript)
    # Spaces are not heard either: "good night" is "goodnight".
    return 0 if "".join(wanted) == "".join(heard) else edit_distance(wanted, heard)


def word_error_rate(pack: Pack, words: dict[str, str]) -> float:
    """From the transcripts in the manifest. A clip without one counts as all wrong."""
    errors = sum(word_errors(text, pack.heard(prompt) or "") for prompt, text in words.items())
    return errors / sum(len(spoken_words(text)) for text in words.values())
