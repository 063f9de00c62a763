import math

import pytest

from moontable.voice.clips import PACKS
from moontable.voice.recordings import trim_and_level
from moontable.voice.recordings.ffmpeg import decode
from moontable.voice.recordings.wav import RATE
from tests.voice.samples import knock, room, tone


def said(clip, decibels=0):
    return [sample * 10 ** (decibels / 20) for sample in decode(PACKS / f"{clip}.ogg", longest=20)]


def in_a_room(words, peak=0.0006):
    sound = [0] * RATE + words + [0] * RATE
    return [sample + noise for sample, noise in zip(sound, room(len(sound) / RATE, peak), strict=True)]


@pytest.mark.parametrize("clip", ["es/roll", "es/choose", "en/variant-stay-put"])
def test_the_tables_own_voice_keeps_its_level_and_its_short_first_syllable(clip):
    before = said(clip)
    after = trim_and_level.trim_and_level(before)
    level = trim_and_level.speech_level(before) * trim_and_level.FULL_SCALE
    assert trim_and_level.speech_level(after) == pytest.approx(level, rel=0.25)
    assert len(before) - len(after) < 0.1 * RATE


@pytest.mark.parametrize("decibels", [(0, -25), (-25, 0)], ids=["end", "beginning"])
@pytest.mark.parametrize("clip", ["en/goodnight", "de/goodbye", "it/fits-3"])
def test_a_whisper_is_kept_and_the_silence_beyond_it_is_not(clip, decibels):
    words = said(clip, decibels[0]) + [0] * (RATE // 3) + said(clip, decibels[1])
    assert len(trim_and_level.trim_and_level(in_a_room(words))) / RATE == pytest.approx(
        len(words) / RATE, abs=0.2
    )


@pytest.mark.parametrize("decibels", [-45, -60])
def test_very_quiet_speech_is_raised_to_the_tables_level(decibels):
    words = said("en/goodnight", decibels)
    clip = trim_and_level.trim_and_level(in_a_room(words, peak=0.00001))
    assert len(clip) / RATE == pytest.approx(len(words) / RATE, abs=0.2)
    assert trim_and_level.speech_level(clip) == pytest.approx(trim_and_level.LEVEL, rel=0.1)


@pytest.mark.parametrize("peak", [0, 0.0001, 0.003])
def test_hiss_alone_is_not_raised(peak):
    assert not trim_and_level.trim_and_level(room(1, peak))


@pytest.mark.parametrize(("half_life", "gap"), [(0.002, 1), (0.002, 0.1), (0.015, 0.4)])
def test_a_finger_on_the_phone_is_cut_from_both_ends(half_life, gap):
    finger = knock(half_life)
    clip = trim_and_level.trim_and_level(room(0.1) + finger + room(gap) + tone(0.5) + room(gap) + finger)
    assert 0.5 < len(clip) / RATE < 0.72
    assert max(clip) == pytest.approx(trim_and_level.LEVEL * math.sqrt(2), rel=0.1)


def test_a_pause_and_a_last_consonant_stay_and_a_shout_does_not_clip():
    words = tone(0.5) + room(0.8) + tone(0.03, peak=1) + tone(1.5) + room(0.15) + tone(0.03, peak=0.01)
    clip = trim_and_level.trim_and_level(room(1) + words + room(1))
    assert len(words) < len(clip) < len(words) + 0.22 * RATE
    assert max(clip) <= trim_and_level.PEAK + 1
