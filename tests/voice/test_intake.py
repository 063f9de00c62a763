import os
import shutil
import struct
from array import array
from itertools import pairwise

import pytest

from moontable.voice.recordings import ffmpeg, intake, trim_and_level
from moontable.voice.recordings.wav import CUT_SHORT, EMPTY, RATE, TOO_LONG, UNREADABLE, RecordingError
from tests.voice.samples import FILES, knock, room, tone, wav

WAV, MP3 = FILES["plain.wav"], FILES["plain.mp3"]
WORD = [0] * (RATE // 3) + tone(0.6) + [0] * (RATE // 3)


def with_a_64_bit_box(m4a):
    """As iPhones and Android write it. ffmpeg leaves room for that, in a box called `free`."""
    start = m4a.index(b"free") - 4
    (size,) = struct.unpack_from(">I", m4a, start + 8)
    return m4a[:start] + struct.pack(">I4sQ", 1, b"mdat", size + 8) + m4a[start + 16 :]


def with_cover_art(data, blocks):
    """An ID3 tag of so many times 16 kB."""
    return b"ID3\3\0\0\0%c\0\0" % blocks + b"\xff\xfb".ljust(blocks << 14, b"\xff") + data


def stating(size):
    """A WAV file whose header has this for both of its lengths."""
    at, stated = WAV.index(b"data") + 4, struct.pack("<I", size)
    return WAV[:4] + stated + WAV[8:at] + stated + WAV[at + 4 :]


def clip_of(source):
    """The clip's samples, or why there is none."""
    try:
        return array("h", intake.make_clip(source))
    except RecordingError as error:
        return error.why


@pytest.fixture
def taken(tmp_path):
    def take(data):
        (source := tmp_path / "-a name: that says nothing.wav").write_bytes(data)
        return clip_of(source)

    return take


@pytest.fixture
def instead_of_ffmpeg(monkeypatch, tmp_path):
    def install(script):
        (tmp_path / "ffmpeg").write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / "ffmpeg").chmod(0o755)
        monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)

    return install


WHOLE = FILES | {
    "64-bit m4a": with_a_64_bit_box(FILES["aac.m4a"]),
    "mp3 with cover art": with_cover_art(MP3, 75),
    "flac with cover art": with_cover_art(FILES["no-length.flac"], 20),
    "mp3 with art at its end": MP3 + b"APETAGEX" + bytes(1_200_000),
    "flac with a tag at its end": FILES["12-bit.flac"] + b"TAG" + bytes(125),
    "opus with a tag at its end": FILES["message.opus"] + b"TAG" + bytes(125),
    "a tag that reads like a complaint": FILES["browser.webm"].replace(b"Lavf59.27.100", b"partial file "),
    "wav that states no length": stating(0),
    "wav as sox streams it": stating(0x7FFFF000),
    "wav that counts its header twice": stating(len(WAV) + 44),
}


@pytest.mark.parametrize("name", WHOLE)
def test_what_a_phone_saves_comes_out_whole_trimmed_and_levelled_at_its_own_pitch(taken, name):
    clip = taken(WHOLE[name])
    assert 0.7 < len(clip) / RATE < 1
    assert trim_and_level.speech_level(clip) == pytest.approx(trim_and_level.LEVEL, rel=0.05)
    middle = clip[RATE // 5 : RATE // 5 + RATE // 4]
    assert sum(a < 0 <= b for a, b in pairwise(middle)) * 4 == pytest.approx(440, abs=12)


@pytest.mark.parametrize("gains", [(1, -1), (1, -0.9), (0, 1), (1, 0), (0, 0, 1, 0, 0, 0), (0.002,)], ids=str)
def test_a_voice_is_heard_however_faint_and_whatever_its_channels(taken, gains):
    clip = taken(wav(*([gain * sample for sample in WORD] for gain in gains)))
    assert len(clip) / RATE == pytest.approx(0.8, abs=0.03)
    assert trim_and_level.speech_level(clip) == pytest.approx(trim_and_level.LEVEL, rel=0.05)


def test_two_voices_on_a_channel_each_are_both_kept(taken):
    assert len(taken(wav(tone(0.5) + room(0.5), room(0.5) + tone(0.5)))) / RATE == pytest.approx(1, abs=0.02)


NO_TELLING = {"bare.amr", "no-length.caf", "no-length.wav"}
INDEX_AT_THE_END = {"aac.m4a", "amr.3gp", "beside-a-picture.qta", "lossless.m4a"}


@pytest.mark.parametrize("name", sorted(FILES.keys() - NO_TELLING))
def test_a_file_that_was_cut_short_is_named(taken, name):
    lost = 300 if name in ("vorbis.ogg", "no-length.flac") else len(FILES[name]) // 3  # those are small
    assert taken(FILES[name][:-lost]) == (UNREADABLE if name in INDEX_AT_THE_END else CUT_SHORT)


BAD = {
    "no bytes": (b"", EMPTY),
    "no samples": (wav([]), EMPTY),
    "only a click": (wav(room(0.5) + knock(0.002) + room(0.5)), EMPTY),
    "long": (wav(tone(1.5)), TOO_LONG),
    "endless": (FILES["bare.aac"] * 9, TOO_LONG),
    "only a header": (FILES["bare.aac"][:7], UNREADABLE),
    "not numbers": (wav(WORD).replace(b"\1\0\1\0", b"\3\0\1\0", 1), UNREADABLE),
    "a shopping list": (b"eggs\nmilk\n", UNREADABLE),
}


@pytest.mark.parametrize("name", BAD)
def test_a_bad_recording_is_explained(taken, monkeypatch, name):
    monkeypatch.setattr(intake, "LONGEST_BYTES", 2 * RATE)
    monkeypatch.setattr(intake, "LONGEST_UNTRIMMED_SECONDS", 2)
    data, why = BAD[name]
    assert taken(data) == why


@pytest.mark.parametrize(
    "playlist",
    [
        "ffconcat version 1.0\nfile other.mp3\n",
        "#EXTM3U\n#EXT-X-TARGETDURATION:2\n#EXTINF:2,\nother.mp3\n#EXT-X-ENDLIST\n",
    ],
    ids=["concat", "hls"],
)
def test_a_playlist_does_not_reach_the_file_beside_it(tmp_path, playlist):
    (tmp_path / "other.mp3").write_bytes(MP3)
    (tmp_path / "join.m3u8").write_text(playlist)
    assert clip_of(tmp_path / "join.m3u8") == UNREADABLE


def test_a_pipe_is_never_read(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    assert clip_of(tmp_path / "pipe") == UNREADABLE


def test_a_computer_without_ffmpeg_is_told_what_to_install(taken, monkeypatch, tmp_path):
    for program in ("sh", "nice"):
        (tmp_path / program).symlink_to(shutil.which(program))
    monkeypatch.setenv("PATH", str(tmp_path))
    assert taken(WAV).text() == "this computer needs the package ffmpeg to read it"


def test_a_decoder_that_hangs_is_stopped(taken, instead_of_ffmpeg, monkeypatch):
    instead_of_ffmpeg("exec sleep 60")
    monkeypatch.setattr(ffmpeg, "TIMEOUT_SECONDS", 0.05)
    assert taken(WAV) == UNREADABLE


def test_a_decoder_that_never_stops_complaining_is_stopped(taken, instead_of_ffmpeg):
    instead_of_ffmpeg("exec head -c 10000000 /dev/zero >&2")
    assert taken(WAV) == UNREADABLE


def test_the_decoder_has_a_cap_on_its_memory(taken, instead_of_ffmpeg, tmp_path):
    instead_of_ffmpeg(f"ulimit -d > '{tmp_path}/cap'")
    taken(WAV)
    assert (tmp_path / "cap").read_text() == "300000\n"
