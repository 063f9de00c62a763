import pytest

from moontable.games.registry import PROMPTS
from moontable.voice.recordings.names import PromptNames

NAMES = PromptNames(PROMPTS)


@pytest.mark.parametrize(
    ("name", "clip", "copy"),
    [
        ("FITS.M4A", "fits", 0),
        ("fits (1).m4a", "fits", 1),
        ("fits(2).opus", "fits", 2),
        ("Fits 2.m4a", "fits-2", 0),
        ("fits-2 3.m4a", "fits-2", 3),
        (" Good night .mp3", "goodnight", 0),
        ("turn_1 - Kopie (2).wav", "turn-1", 3),
        ("join.wav.wav", "join", 0),
        ("turn-7.m4a", "", 0),
        ("New Recording 12.m4a", "", 12),
    ],
)
def test_a_file_is_named_as_phones_and_parents_do(name, clip, copy):
    assert NAMES.match(name) == (clip, copy)


def test_every_clip_has_a_name_of_its_own():
    assert [NAMES.match(f"{clip}.m4a")[0] for clip in PROMPTS] == list(PROMPTS)
