import math
import random
import shutil
import struct
import wave
from array import array
from itertools import pairwise
from pathlib import Path

import pytest

from moontable.speech import audiofile, decoders, intake, polish
from moontable.speech.clips import PACKS
from moontable.speech.decoders import RATE
from moontable.speech.intake import take_in

PHONES = Path(__file__).with_name("phones")
FILES = {path.name: path.read_bytes() for path in sorted(PHONES.iterdir()) if path.suffix != ".sh"}
needs_decoders = pytest.mark.skipif(
    not all(map(shutil.which, ("sox", "faad", "opusdec", "sndfile-convert"))), reason="needs the decoders"
)


def tone(seconds, peak=0.05):
    cycle = [round(peak * 32767 * math.sin(math.tau * at / 49)) for at in range(49)]
    return array("h", cycle) * round(seconds * RATE / 49)


def room(seconds):
    rng = random.Random(1)
    return array("h", [rng.randint(-20, 20) for _ in range(polish.BLOCK)]) * round(seconds * 100)


def knock(half_life):
    length = round(10 * half_life * RATE)
    return array("h", [round(30_000 * 0.5 ** (10 * at / length) * math.sin(at / 3)) for at in range(length)])


def with_a_64_bit_box(m4a):
    """As iPhones and Android write it. ffmpeg leaves room for that, in a box called `free`."""
    start = m4a.index(b"free") - 4
    (size,) = struct.unpack_from(">I", m4a, start + 8)
    return m4a[:start] + struct.pack(">I4sQ", 1, b"mdat", size + 8) + m4a[start + 16 :]


def with_cover_art(data):
    size = 75 << 14  # 1.2 MB
    return b"ID3\3\0\0\0\x4b\0\0" + b"\xff\xfb".ljust(size, b"\xff") + data


@pytest.fixture
def taken(tmp_path):
    def take(data):
        """The clip's samples, or why there is none."""
        source, target = tmp_path / "-a name: that says nothing.wav", tmp_path / "de/join.wav"
        source.write_bytes(data)
        if why := take_in(source, target):
            return why.text()
        with wave.open(str(target)) as file:
            assert file.getparams()[:3] == (1, 2, RATE)
            return array("h", file.readframes(file.getnframes()))

    return take


SAVED = FILES | {
    "64-bit m4a": with_a_64_bit_box(FILES["aac.m4a"]),
    "mp3 with cover art": with_cover_art(FILES["plain.mp3"]),
    "mp3 with art at its end": FILES["plain.mp3"] + b"APETAGEX" + bytes(1_200_000),
}


@needs_decoders
@pytest.mark.parametrize("name", SAVED)
def test_what_a_phone_saves_comes_out_trimmed_and_levelled_at_its_own_pitch(taken, name):
    clip = taken(SAVED[name])
    assert 0.7 < len(clip) / RATE < 1, clip
    assert polish.speech_level(clip) == pytest.approx(polish.LEVEL, rel=0.05)
    middle = clip[RATE // 5 : RATE // 5 + RATE // 4]
    assert sum(a < 0 <= b for a, b in pairwise(middle)) * 4 == pytest.approx(440, abs=12)


@needs_decoders
@pytest.mark.parametrize("clip", ["es/roll", "es/choose", "en/variant-stay-put"])
def test_the_tables_own_voice_keeps_its_level_and_its_short_first_syllable(clip):
    before = decoders.decode(audiofile.read_audio(PACKS / f"{clip}.ogg"), 20)
    after = polish.polished(before)
    assert polish.speech_level(after) == pytest.approx(polish.speech_level(before), rel=0.25)
    assert len(before) - len(after) < 0.1 * RATE


@pytest.mark.parametrize(("half_life", "gap"), [(0.002, 1), (0.002, 0.1), (0.015, 0.4)])
def test_a_finger_on_the_phone_is_cut_from_both_ends(half_life, gap):
    finger = knock(half_life)
    clip = polish.polished(room(0.1) + finger + room(gap) + tone(0.5) + room(gap) + finger)
    assert 0.5 < len(clip) / RATE < 0.72
    assert max(clip) == pytest.approx(polish.LEVEL * math.sqrt(2), rel=0.1)


def test_a_pause_and_a_last_consonant_stay_and_a_shout_does_not_clip():
    words = tone(0.5) + room(0.8) + tone(0.03, peak=1) + tone(1.5) + room(0.15) + tone(0.03, peak=0.01)
    clip = polish.polished(room(1) + words + room(1))
    assert len(words) < len(clip) < len(words) + 0.22 * RATE
    assert max(clip) <= polish.PEAK + 1


@needs_decoders
@pytest.mark.parametrize(
    ("data", "why"),
    [
        (b"", "empty"),
        (decoders.as_wav(room(0.5) + knock(0.002) + room(0.5)), "empty"),
        (decoders.as_wav(tone(1.5)), "under 20 seconds"),
        (FILES["bare.aac"] * 2, "under 20 seconds"),
        (FILES["bare.aac"] * 9, "under 20 seconds"),
        (FILES["aac.m4a"][:2000], "damaged"),
        (FILES["bare.aac"][:7], "damaged"),
        (b"#EXTM3U\nanother.mp3\n", "damaged"),
    ],
    ids=[
        "no bytes",
        "only a click",
        "long",
        "long, undeclared",
        "endless",
        "cut short",
        "only a header",
        "a playlist",
    ],
)
def test_a_bad_recording_is_explained_and_leaves_the_old_clip(taken, tmp_path, monkeypatch, data, why):
    monkeypatch.setattr(intake, "LONGEST_SECONDS", 1)
    monkeypatch.setattr(intake, "LONGEST_UNTRIMMED_SECONDS", 2)
    monkeypatch.setattr(decoders, "MOST_OUTPUT_BLOCKS", 2000)
    old = tmp_path / "de/join.wav"
    old.parent.mkdir()
    old.write_bytes(b"old")
    assert why in taken(data)
    assert [path.read_bytes() for path in old.parent.iterdir()] == [b"old"]


def test_a_computer_without_the_decoder_is_told_what_to_install(taken, monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert "needs the package opus-tools" in taken(FILES["message.opus"])


def test_a_decoder_that_hangs_is_stopped(taken, monkeypatch, tmp_path):
    (tmp_path / "faad").write_text("#!/bin/sh\nexec sleep 60\n")
    (tmp_path / "faad").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=":")
    monkeypatch.setattr(decoders, "TIMEOUT_SECONDS", 0.05)
    assert "damaged" in taken(FILES["aac.m4a"])


def test_a_damaged_table_in_an_m4a_file_is_judged_and_never_raises(tmp_path):
    rng, path, verdicts = random.Random(14), tmp_path / "join", set()
    for name in ("aac.m4a", "lossless.m4a", "amr.3gp"):
        for _ in range(80):
            data = bytearray(FILES[name])
            for _ in range(4):
                data[rng.randrange(FILES[name].index(b"mdia"), len(data))] = rng.choice((0, 1, 127, 255))
            path.write_bytes(data)
            verdicts.add(audiofile.flaw(path))
    assert verdicts >= {None, audiofile.UNREADABLE}
