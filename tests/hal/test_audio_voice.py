import shutil

import pytest

from moontable.games.registry import PROMPTS
from moontable.hal.audio import voice as sound_voice
from moontable.hal.audio.device import SoundDevice
from moontable.hal.audio.voice import Voice
from moontable.voice import clips
from moontable.voice.recordings.library import Recordings
from tests.voice.samples import FILES, tone, wav


def lasting(seconds):
    return pytest.approx(seconds, abs=0.05)


@pytest.fixture
def recordings(tmp_path):
    return Recordings(tmp_path, PROMPTS)


@pytest.fixture
def voice(recordings, monkeypatch, tmp_path):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    device = SoundDevice(None)
    device.open()
    yield Voice(device, recordings, tmp_path / ".cache")
    device.close()


def test_a_bad_recording_gives_way_until_it_is_mended(voice, recordings, tmp_path):
    shipped = voice.clip("join", "en")
    (tmp_path / "join.wav").write_bytes(FILES["browser.webm"][:3000])
    assert voice.clip("join", "en") is shipped
    assert "end is missing" in recordings.faults[0].text()
    (tmp_path / "join.wav").write_bytes(FILES["browser.webm"])
    assert voice.clip("join", "en").get_length() == lasting(0.8)
    assert recordings.faults == ()


def test_the_cache_drops_the_clip_that_was_used_longest_ago(voice, tmp_path, monkeypatch):
    monkeypatch.setattr(sound_voice, "CACHED_SECONDS", 2)
    for prompt in ("join", "won", "fits"):
        (tmp_path / f"{prompt}.wav").write_bytes(wav(tone(0.9)))
    join, won, _, _ = (voice.clip(prompt, "en") for prompt in ("join", "won", "join", "fits"))
    assert voice.clip("join", "en") is join
    assert voice.clip("won", "en") is not won


@pytest.mark.skipif(not shutil.which("espeak-ng"), reason="needs espeak-ng")
def test_without_a_pack_espeak_speaks(voice, monkeypatch, tmp_path):
    monkeypatch.setattr(clips, "PACKS", tmp_path)
    assert 1 < voice.clip("join", "de").get_length() < 8


def test_with_no_voice_at_all_there_is_silence_and_one_log_line(voice, monkeypatch, tmp_path, caplog):
    monkeypatch.setattr(clips, "PACKS", tmp_path)
    monkeypatch.setenv("PATH", str(tmp_path))
    assert [voice.clip(prompt, "en") for prompt in ("join", "won", "join")] == [None] * 3
    [line] = caplog.messages
    assert "espeak-ng" in line


def test_a_sound_card_that_goes_while_a_clip_loads_is_one_line_in_the_log(voice, monkeypatch, caplog):
    decode = SoundDevice.decode
    monkeypatch.setattr(SoundDevice, "decode", lambda device, file: (decode(device, file), device.close())[0])
    with caplog.at_level("INFO"):
        assert voice.clip("join", "en") is None
    assert caplog.messages == ["The sound device closed while the prompt join was loading"]
