import pytest

from moontable import ASSETS
from moontable.games.registry import PROMPTS
from moontable.voice.clips import PACKS, Sentence, sources
from moontable.voice.praise import PRAISE, Praise
from moontable.voice.recordings.library import MOST_FAULTS, Recordings
from moontable.voice.stories import STORY_PROMPTS

WAV = (ASSETS / "sounds" / "tap.wav").read_bytes()
OGG = (PACKS / "en" / "fits.ogg").read_bytes()


@pytest.fixture
def scanned(tmp_path):
    def scan(files):
        for name, data in files.items():
            (tmp_path / name).parent.mkdir(exist_ok=True)
            (tmp_path / name).write_bytes(data)
        recordings = Recordings(tmp_path, PROMPTS)
        recordings.scan()
        return recordings

    return scan


def test_the_family_comes_before_a_dropped_pack_the_shipped_pack_and_the_synthesiser(scanned, tmp_path):
    recordings = scanned({"EN/fits.ogg": OGG, "Fits.WAV": WAV, "de/fits.ogg": OGG, "won.ogg": OGG})
    loose, dropped, *rest = sources("fits", "en", recordings)
    assert (loose.file.path, dropped.file.path) == (tmp_path / "Fits.WAV", tmp_path / "EN/fits.ogg")
    assert rest == [PACKS / "en" / "fits.ogg", Sentence("It fits!", "en")]


def test_what_came_from_a_stick_wins_over_the_sd_card_without_a_restart(tmp_path):
    recordings = Recordings(tmp_path / "sd", PROMPTS, installed=tmp_path / "state")
    best_first = [tmp_path / name for name in ("state/won", "state/de/won", "sd/won", "sd/de/won")]
    for path in reversed(best_first):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(WAV)
        recordings.scan()
        assert recordings.find("won", "de")[0].file.path == path


def test_a_language_without_a_pack_is_synthesised_not_spoken_from_the_english_pack():
    assert sources("fits", "xx", Recordings(None, PROMPTS)) == [Sentence("It fits!", "xx")]


def test_a_story_is_read_by_the_family_or_a_pack_and_never_by_the_synthesiser(scanned, tmp_path):
    recordings = scanned({})
    for page in STORY_PROMPTS:
        assert sources(page, "en", recordings) == [PACKS / "en" / f"{page}.ogg"]
        assert sources(page, "xx", recordings) == []
    [read] = sources("story-ball-1", "nl", scanned({"nl/story-ball-1.ogg": OGG}))
    assert read.file.path == tmp_path / "nl/story-ball-1.ogg"


@pytest.mark.parametrize("prompt", PRAISE)
def test_praise_takes_its_wordings_in_turn_whatever_is_said_between(scanned, prompt):
    praise, said = Praise(scanned({})), []
    wordings = [name for name in PROMPTS if name.startswith(prompt)]
    for _ in wordings * 2:
        said.append(praise.next_wording(prompt, "en"))
        for other in set(PRAISE) - {prompt}:
            praise.next_wording(other, "en")
        assert praise.next_wording("hello-1", "en") == "hello-1"
    assert len(wordings) >= 3
    assert said == wordings * 2


@pytest.mark.parametrize(
    ("files", "said"),
    [
        ({"won.ogg": OGG}, "won won won"),
        ({"won-3.ogg": OGG}, "won-3 won-3 won-3"),
        ({"won.ogg": OGG, "won-3.ogg": OGG}, "won won-3 won"),
        ({"de/won-2.ogg": OGG}, "won-2 won-2 won-2"),
        ({"won.ogg": OGG, "de/won.ogg": OGG, "de/won-2.ogg": OGG}, "won won won"),
        ({"fr/won.ogg": OGG, "won.ogg.ogg": OGG, "fits.ogg": OGG}, "won won-2 won-3"),
    ],
)
def test_praise_that_the_family_has_recorded_shuts_out_the_other_wordings(scanned, files, said):
    praise = Praise(scanned(files))
    assert [praise.next_wording("won", "de") for _ in range(3)] == said.split()


@pytest.mark.parametrize(
    "name",
    ["JOIN.Mp3", "join.m4a", "join", "de/join.ogg", "Deutsch/join.wav"],
)
def test_a_file_is_found_by_its_name(scanned, tmp_path, name):
    recordings = scanned({name: OGG})
    assert [found.file.path for found in recordings.find("join", "de")] == [tmp_path / name]
    assert recordings.faults == ()


@pytest.mark.parametrize(
    ("name", "why"),
    [
        ("jion.ogg", "perhaps be join.ogg"),
        ("en/join.ogg.ogg", "perhaps be join.ogg"),
        ("Recording 12.ogg", "no clip has that name"),
        ("granny/join.ogg", "name of a language"),
    ],
)
def test_a_misnamed_file_is_skipped_listed_and_logged_once(scanned, caplog, name, why):
    recordings = scanned({name: OGG})
    recordings.scan()
    [fault] = recordings.faults
    assert why in fault.text()
    assert name.removesuffix("/join.ogg") in fault.text()
    assert caplog.messages == [fault.text()]
    assert recordings.find("join", "en") == []


def test_a_file_that_was_set_aside_never_plays(scanned):
    names = ["join.bak.ogg", "join - Copy.ogg", "join.ogg.off", "join.ogg"]
    found = scanned(dict.fromkeys(names, OGG)).find("join", "en")
    assert [recording.file.name for recording in found] == ["join.ogg"]


def test_what_computers_leave_behind_is_ignored(scanned):
    litter = ["._join.wav", ".DS_Store", "Thumbs.db", "desktop.ini", "__MACOSX/x", "en/manifest.json"]
    assert scanned(dict.fromkeys(litter, b"\0")).faults == ()


def test_a_file_that_is_added_renamed_or_removed_is_noticed(scanned, tmp_path):
    recordings, file, typo = scanned({}), tmp_path / "join.ogg", tmp_path / "jion.ogg"
    for change, expected in [
        (typo.touch, (0, 1)),
        (lambda: typo.rename(file), (1, 0)),
        (file.unlink, (0, 0)),
    ]:
        change()
        recordings.scan()
        assert (len(recordings.find("join", "en")), len(recordings.faults)) == expected


def test_a_missing_folder_is_no_fault_and_is_not_made(tmp_path):
    recordings = Recordings(tmp_path / "moontable-voice", PROMPTS)
    recordings.scan()
    assert recordings.faults == ()
    assert not list(tmp_path.iterdir())


def test_many_strange_names_make_a_few_printable_faults(scanned):
    faults = scanned({f"{{track}}\n{number}.ogg": OGG for number in range(40)}).faults
    assert len(faults) == MOST_FAULTS
    assert all(fault.text().isprintable() for fault in faults)
