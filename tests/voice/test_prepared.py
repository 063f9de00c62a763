from array import array

import pytest

from moontable.games.registry import PROMPTS
from moontable.voice.recordings.audiofile import RATE, as_wav
from moontable.voice.recordings.folders import Recordings
from moontable.voice.recordings.intake import take_in
from moontable.voice.recordings.prepared import PreparedClips
from tests.voice.samples import FILES

CLIP = array("h", range(RATE))


class Table:
    def __init__(self, folder):
        self.card, self.state, self.cache = (folder / name for name in ("card", "state", "cache"))
        self.card.mkdir()
        self.state.mkdir()
        self.restart()

    def restart(self):
        self.recordings = Recordings(self.card, PROMPTS, taken_in=self.state)
        self.prepared = PreparedClips(self.recordings, self.cache)

    def clip(self):
        self.recordings.scan()
        return self.prepared.clip(*self.recordings.find("join", "en"))

    def catch_up(self):
        self.prepared.catch_up()
        return [fault.text() for fault in self.recordings.faults]


@pytest.fixture
def table(tmp_path):
    return Table(tmp_path)


def test_a_file_on_the_card_comes_out_as_it_would_from_a_stick_and_is_decoded_once(
    table, tmp_path, monkeypatch
):
    (table.card / "join.m4a").write_bytes(FILES["fragmented.m4a"])
    take_in(table.card / "join.m4a", tmp_path / "from a stick")
    assert table.catch_up() == []
    monkeypatch.setenv("PATH", "")
    table.restart()
    assert as_wav(table.clip()) == (tmp_path / "from a stick").read_bytes()


def test_what_was_taken_in_plays_as_it_is_even_without_ffmpeg(table, monkeypatch):
    monkeypatch.setenv("PATH", "")
    (table.state / "join.wav").write_bytes(as_wav(CLIP))
    assert table.clip() == CLIP


@pytest.mark.parametrize(
    ("data", "why"),
    [
        (b"", "damaged"),
        (as_wav(CLIP[:0]), "damaged"),
        (FILES["20-bit.flac"], "damaged"),
        (as_wav(CLIP)[:-101], "end is missing"),
    ],
    ids=["no bytes", "no samples", "another kind", "cut short"],
)
def test_a_clip_that_was_damaged_after_it_was_taken_in_is_named(table, data, why):
    (table.state / "join.wav").write_bytes(data)
    [fault] = table.catch_up()
    assert why in fault


def test_bad_files_on_the_card_are_named_before_their_prompts_one_at_a_time(table):
    (table.card / "join.mp3").write_bytes(FILES["plain.mp3"][:4000])
    (table.card / "won.wav").touch()
    cut = "The recording join.mp3 is skipped: its end is missing, so copy it again."
    assert table.catch_up() == [cut]
    assert table.catch_up() == [cut, "The recording won.wav is skipped: it is empty."]


def test_the_cache_is_mended_and_forgets_what_has_left_the_card(table):
    (table.card / "join.mp3").write_bytes(FILES["plain.mp3"])
    clip = table.clip()
    [cached] = table.cache.iterdir()
    cached.write_bytes(b"RIFF")
    assert (table.clip(), cached.read_bytes()) == (clip, as_wav(clip))
    (table.card / "join.mp3").unlink()
    table.catch_up()
    assert list(table.cache.iterdir()) == []


def test_a_recording_plays_though_the_cache_cannot_be_written(table):
    table.cache.touch()
    (table.card / "join.mp3").write_bytes(FILES["plain.mp3"])
    assert table.catch_up() == []
    assert len(table.clip()) / RATE == pytest.approx(0.8, abs=0.05)
