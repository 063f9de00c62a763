import struct
import sys
from types import SimpleNamespace

import numpy as np
import pygame
import pytest

from moontable import ASSETS
from moontable.games.registry import PROMPTS
from moontable.voice.clips import PACKS
from moontable.voice.stories import PAGE_SECONDS, STORY_PROMPTS
from tools.voice import __main__ as render
from tools.voice import check
from tools.voice.pack import Pack, PackError, script
from tools.voice.scoring import word_error_rate, word_errors

SHIPPED = sorted({"de", "en", "es", "fr", "it", "pl", *(path.name for path in PACKS.glob("*/"))})


def seconds(clip):
    """From the headers, since decoding every pack would take too long."""
    ogg = clip.read_bytes()
    (rate,) = struct.unpack_from("<I", ogg, ogg.index(b"\x01vorbis") + 12)
    return struct.unpack_from("<q", ogg, ogg.rindex(b"OggS\0") + 6)[0] / rate


@pytest.mark.parametrize("language", SHIPPED)
def test_a_shipped_pack_says_what_the_prompts_say_today(language):
    pack = Pack(PACKS / language)
    assert pack.stale(script(language)) == [], "render the pack again: see docs/developers/languages.md"
    assert {path.stem for path in pack.folder.glob("*.ogg")} == set(pack.texts) == set(PROMPTS)


@pytest.mark.parametrize("language", SHIPPED)
def test_whisper_has_heard_every_shipped_clip_and_understood_the_pack(language):
    pack = Pack(PACKS / language)
    assert [prompt for prompt in pack.texts if not pack.heard(prompt)] == [], "run tools.voice.check"
    assert word_error_rate(pack, pack.texts) < 0.06


@pytest.mark.parametrize("language", SHIPPED)
def test_each_page_of_a_story_is_read_a_second_before_it_turns(language):
    pack = Pack(PACKS / language)
    assert [page for page in STORY_PROMPTS if seconds(pack.clip(page)) > PAGE_SECONDS - 1] == []


@pytest.mark.parametrize("language", SHIPPED)
def test_no_clip_is_hurried(language):
    pack = Pack(PACKS / language)
    assert [p for p, text in pack.texts.items() if len(text) / seconds(pack.clip(p)) > 20] == []


def test_the_packs_are_evenly_loud_and_never_clip(monkeypatch):
    """Every tenth clip, for time's sake."""
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    pygame.mixer.quit()
    pygame.mixer.init(24_000, -16, 1, allowedchanges=0)
    try:
        paths = sorted(PACKS.glob("*/*.ogg"))[::10]
        clips = {path: np.frombuffer(pygame.mixer.Sound(path).get_raw(), np.int16) for path in paths}
    finally:
        pygame.mixer.quit()
    levels = {}
    for path, clip in clips.items():
        samples = clip / 2**15
        assert abs(samples).max() < 0.95, path
        powers = (samples[: len(samples) // 1000 * 1000].reshape(-1, 1000) ** 2).mean(axis=1)
        spoken = powers[powers > powers.mean() / 10]
        levels.setdefault(path.parent.name, []).append(10 * np.log10(spoken.mean()))
    # A deep voice needs more power to sound as loud, so the packs are compared by their middles.
    assert max(map(np.ptp, levels.values())) < 4, "dB apart in one pack"
    assert np.ptp([np.median(pack) for pack in levels.values()]) < 2.5, "dB between packs"


def test_the_assets_stay_under_45_mb():
    assert sum(path.stat().st_size for path in ASSETS.rglob("*") if path.is_file()) < 45_000_000


def test_the_docs_list_every_clip_with_its_words(pytestconfig):
    page = (pytestconfig.rootpath / "docs" / "parents" / "recordings.md").read_text(encoding="utf-8")
    assert [p for p, text in script("en").items() if f"| `{p}` | {text} |" not in page] == [], (
        "run `make reference`"
    )


@pytest.fixture
def pack(tmp_path):
    pack = Pack(tmp_path)
    pack.start("one-voice")
    pack.add("fits", "It fits!", b"ogg")
    return pack


def test_a_clip_is_stale_when_reworded_deleted_or_in_another_voice(pack):
    assert Pack(pack.folder).stale({"fits": "It fits!", "won": "Hooray!"}) == ["won"]
    assert pack.stale({"fits": "It fits well!"}) == ["fits"]
    pack.start("another-voice")
    assert pack.stale({"fits": "It fits!"}) == ["fits"]
    pack.add("fits", "It fits!", b"ogg")
    pack.clip("fits").unlink()
    assert pack.stale({"fits": "It fits!"}) == ["fits"]


def test_rendering_deletes_its_own_clips_of_dropped_prompts_and_nothing_else(pack):
    pack.add("dropped", "Gone.", b"ogg")
    pack.clip("holiday").write_bytes(b"ogg")
    pack.start("one-voice")
    assert sorted(path.stem for path in pack.folder.glob("*.ogg")) == ["fits", "holiday"]


@pytest.mark.parametrize(
    ("heard", "errors"),
    [
        ("it fits.", 0),
        ("It, fits", 0),
        ("Itfits", 0),
        ("It sits!", 1),
        ("It fits it", 1),
        ("fits", 1),
        ("", 2),
    ],
)
def test_word_errors_mind_words_but_not_punctuation(heard, errors):
    assert word_errors("It fits!", heard) == errors


def listener(*transcripts):
    """Hears these in turn, and fails if it is asked for more."""
    left = list(transcripts)
    return SimpleNamespace(transcribe=lambda ogg: left.pop(0), mistakes=word_errors)


def test_a_clip_is_heard_once_until_its_file_changes(pack):
    words = {"fits": "It fits!"}
    assert list(check.mismatches(pack, words, listener("It fits."))) == []
    assert list(check.mismatches(Pack(pack.folder), words, listener())) == []
    pack.clip("fits").write_bytes(b"another take")
    assert list(check.mismatches(pack, words, listener("It sits."))) == [
        'fits: wanted "It fits!", heard "It sits."'
    ]
    assert word_error_rate(pack, words) == 0.5


def test_the_check_fails_for_a_missing_clip(pack):
    assert list(check.mismatches(pack, {"won": "Hooray!"}, listener())) == ["won: no clip"]


NARRATOR = SimpleNamespace(read=lambda text, pace: SimpleNamespace(ogg=pace, seconds=7 / pace))


@pytest.mark.parametrize(
    ("transcripts", "kept"), [(["It fits"], 0), (["It sits", "It fits"], 1), (["Hits", "It sits", "Sit"], 1)]
)
def test_a_misheard_clip_is_taken_again_and_the_nearest_take_is_kept(transcripts, kept):
    best = render.best_take(NARRATOR, listener(*transcripts), "It fits!", longest=20, takes=3)
    assert best == (render.PACES[kept], transcripts[kept])


def test_a_clip_that_overruns_its_page_is_read_faster_but_not_gabbled():
    pace, _ = render.best_take(NARRATOR, listener("It fits"), "It fits!", longest=6.5, takes=1)
    assert 7 / pace < 6.5
    pace, _ = render.best_take(NARRATOR, listener("It fits"), "It fits!", longest=2, takes=1)
    assert pace == render.MOST_HURRY


def test_english_words_are_never_rendered_as_another_language():
    with pytest.raises(PackError, match="no translation"):
        script("xx")


@pytest.mark.parametrize(
    ("tool", "arguments", "complaint"),
    [
        (render, ["--voice", "en_GB-cori-high", "--out", "."], "manifest.json is damaged"),
        (render, ["--out", "nowhere"], "give --voice"),
        (check, ["--pack", "nowhere"], "no pack at nowhere"),
        (check, ["jion"], "no prompt is called jion"),
    ],
)
def test_a_mistake_gets_one_line(tool, arguments, complaint, tmp_path, monkeypatch, capsys):
    (tmp_path / "manifest.json").write_text("[")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "argv", ["tool", "--language", "en", *arguments])
    with pytest.raises(SystemExit, match="1"):
        tool.main()
    [line] = capsys.readouterr().err.splitlines()
    assert complaint in line
