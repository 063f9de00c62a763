import sys

import pygame
import pytest

from moontable.games.registry import PROMPTS
from moontable.speech.clips import PACKS
from tools.voice import __main__ as render
from tools.voice import check
from tools.voice.pack import Pack, PackError, script


@pytest.mark.parametrize("language", sorted({"en", *(path.name for path in PACKS.glob("*/"))}))
def test_a_shipped_pack_says_what_the_prompts_say_today(language):
    pack = Pack(PACKS / language)
    assert pack.stale(script(language)) == [], "render the pack again: see docs/voice.md"
    assert {path.stem for path in pack.folder.glob("*.ogg")} == set(pack.texts) == set(PROMPTS)


def test_the_english_clips_are_even_unhurried_and_never_clip(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    pygame.mixer.quit()
    pygame.mixer.init(22_050, -16, 1, allowedchanges=0)
    try:
        clips = {p: pygame.sndarray.array(pygame.mixer.Sound(PACKS / "en" / f"{p}.ogg")) for p in PROMPTS}
    finally:
        pygame.mixer.quit()
    levels = []
    for prompt, clip in clips.items():
        samples = clip / 2**15
        assert abs(samples).max() < 0.95, prompt
        assert len(PROMPTS[prompt].text()) / (len(samples) / 22_050) < 19, f"{prompt}: letters a second"
        powers = (samples[: len(samples) // 1000 * 1000].reshape(-1, 1000) ** 2).mean(axis=1)
        levels.append(powers[powers > powers.mean() / 10].mean())  # pauses left out
    assert max(levels) / min(levels) < 10 ** (4 / 10), "more than 4 dB apart"


def test_the_docs_list_every_clip_with_its_words(pytestconfig):
    page = (pytestconfig.rootpath / "docs" / "voice.md").read_text(encoding="utf-8")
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
    ("heard", "wrong"), [("it fits.", 0), ("It, fits", 0), ("It sits!", 1), ("It fits it", 1), ("", 1)]
)
def test_the_check_minds_words_but_not_punctuation(pack, heard, wrong):
    assert len(list(check.mismatches(pack, {"fits": "It fits!"}, lambda clip: heard))) == wrong


def test_the_check_fails_for_a_missing_clip(pack):
    assert list(check.mismatches(pack, {"won": "Hooray!"}, lambda clip: "Hooray!")) == ["won: no clip"]


def test_english_words_are_never_rendered_as_another_language():
    with pytest.raises(PackError, match="no translation"):
        script("xx")


@pytest.mark.parametrize(
    ("tool", "arguments", "complaint"),
    [
        (render, ["--voice", "en_GB-cori-high", "--out", "."], "manifest.json is damaged"),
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
