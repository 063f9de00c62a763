from array import array

import pytest

from moontable.games.registry import PROMPTS
from moontable.voice.recordings.intake import make_clip
from moontable.voice.recordings.library import Recordings
from moontable.voice.recordings.wav import RATE, to_wav
from tests.voice.samples import FILES

CLIP = array("h", range(RATE)).tobytes()


class Table:
    def __init__(self, folder):
        self.sd_card, self.state, self.cache = (folder / name for name in ("sd card", "state", "cache"))
        self.sd_card.mkdir()
        self.state.mkdir()
        self.restart()

    def restart(self):
        self.recordings = Recordings(self.sd_card, PROMPTS, installed=self.state)

    def clip(self):
        self.recordings.scan()
        return self.recordings.samples(*self.recordings.find("join", "en"), self.cache)

    def catch_up(self):
        self.recordings.catch_up(self.cache)
        return [fault.text() for fault in self.recordings.faults]


@pytest.fixture
def table(tmp_path):
    return Table(tmp_path)


def test_a_file_on_the_sd_card_comes_out_as_it_would_from_a_stick_and_is_decoded_once(table, monkeypatch):
    (table.sd_card / "join.m4a").write_bytes(FILES["fragmented.m4a"])
    from_a_stick = make_clip(table.sd_card / "join.m4a")
    assert table.catch_up() == []
    monkeypatch.setenv("PATH", "")
    table.restart()
    assert table.clip() == from_a_stick


def test_what_was_taken_in_plays_as_it_is_even_without_ffmpeg(table, monkeypatch):
    monkeypatch.setenv("PATH", "")
    (table.state / "join.wav").write_bytes(to_wav(CLIP))
    assert table.clip() == CLIP


@pytest.mark.parametrize(
    ("data", "why"),
    [
        (b"", "damaged"),
        (to_wav(CLIP[:0]), "damaged"),
        (to_wav(CLIP[:2]), "damaged"),
        (FILES["20-bit.flac"], "damaged"),
        (to_wav(CLIP)[:-101], "end is missing"),
    ],
    ids=["no bytes", "no samples", "one sample", "another kind", "cut short"],
)
def test_a_clip_that_was_damaged_after_it_was_taken_in_is_named(table, data, why):
    (table.state / "join.wav").write_bytes(data)
    [fault] = table.catch_up()
    assert why in fault


def test_bad_files_on_the_sd_card_are_named_before_their_prompts_one_at_a_time(table):
    (table.sd_card / "join.mp3").write_bytes(FILES["plain.mp3"][:4000])
    (table.sd_card / "won.wav").touch()
    cut = "The recording join.mp3 is skipped: its end is missing, so copy it again."
    assert table.catch_up() == [cut]
    assert table.catch_up() == [cut, "The recording won.wav is skipped: it is empty."]


def test_the_cache_is_mended_and_forgets_what_has_left_the_sd_card(table):
    (table.sd_card / "join.mp3").write_bytes(FILES["plain.mp3"])
    clip = table.clip()
    [cached] = table.cache.iterdir()
    cached.write_bytes(b"RIFF")
    assert (table.clip(), cached.read_bytes()) == (clip, to_wav(clip))
    (table.sd_card / "join.mp3").unlink()
    table.catch_up()
    assert list(table.cache.iterdir()) == []


def test_a_recording_plays_though_the_cache_cannot_be_written(table):
    table.cache.touch()
    (table.sd_card / "join.mp3").write_bytes(FILES["plain.mp3"])
    assert table.catch_up() == []
    assert len(table.clip()) / 2 / RATE == pytest.approx(0.8, abs=0.05)
