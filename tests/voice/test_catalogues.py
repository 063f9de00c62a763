import io
import shutil
import wave

import pytest
from babel.messages.mofile import read_mo

from moontable.games.registry import PROMPTS
from moontable.text.messages import LANGUAGES
from moontable.voice.espeak import synthesise
from tools.catalogues import TRANSLATED, CatalogueError, extract, flaws, po_file, read, update

GREETING = {"Hello, {name}.": ["hello.py"]}


@pytest.fixture(scope="module")
def templates():
    return extract()


def translations(catalogue):
    return {entry.id: entry.string for entry in catalogue if entry.id}


def compiled_beside(po):
    with po.with_suffix(".mo").open("rb") as file:
        return translations(read_mo(file))


def german(folder, entries):
    path = po_file("de", folder)
    path.parent.mkdir(parents=True)
    path.write_text('msgid ""\nmsgstr "Content-Type: text/plain; charset=utf-8\\n"\n\n' + entries, "utf-8")
    return path


@pytest.mark.parametrize("language", TRANSLATED)
def test_every_message_is_translated_and_compiled(language, templates):
    catalogue = read(po_file(language))
    assert list(flaws(catalogue, templates)) == [], "run `make catalogues`, and translate what it lists"
    assert compiled_beside(po_file(language)) == translations(catalogue), "run `make catalogues`"


def test_each_language_says_each_prompt_in_its_own_words():
    spoken = [prompt.text(language) for prompt in PROMPTS.values() for language in LANGUAGES]
    assert len(set(spoken)) == len(spoken)


@pytest.mark.skipif(not shutil.which("espeak-ng"), reason="espeak-ng is not installed")
@pytest.mark.parametrize("language", LANGUAGES)
def test_espeak_speaks_each_language(language):
    with wave.open(io.BytesIO(synthesise(PROMPTS["goodnight"].text(language), language))) as clip:
        assert 1 < clip.getnframes() / clip.getframerate() < 10
        assert any(clip.readframes(clip.getnframes()))


def test_nested_and_split_messages_are_found(tmp_path):
    (tmp_path / "a.py").write_text('Message("Out" "er {x}", {"x": messages.Message("Inner")})')
    assert extract(tmp_path) == {"Outer {x}": ["a.py"], "Inner": ["a.py"]}


@pytest.mark.parametrize("arguments", ["words", 'f"Hello, {name}"', '"a" + b', 'template="Hello"', "7", ""])
def test_a_message_must_start_with_a_literal(tmp_path, arguments):
    (tmp_path / "a.py").write_text(f"\nMessage({arguments})")
    with pytest.raises(CatalogueError, match=r"a\.py:2: "):
        extract(tmp_path)


@pytest.mark.parametrize(
    ("flag", "translation", "flaw"),
    [
        ("", "", "missing"),
        ("#, fuzzy\n", "Hallo, {name}.", "fuzzy"),
        ("", "Hallo.", "other gaps"),
        ("", "Hallo, {Name}.", "other gaps"),
        ("", "Hallo, {name:d}.", "other gaps"),
        ("", "Hallo, {name.", "other gaps"),
    ],
)
def test_a_flawed_translation_is_listed_and_kept_but_not_compiled(tmp_path, flag, translation, flaw):
    po = german(tmp_path, f'{flag}msgid "Hello, {{name}}."\nmsgstr "{translation}"\n')
    assert update("de", GREETING, tmp_path) == [f"{flaw}: Hello, {{name}}."]
    assert translations(read(po)) == {"Hello, {name}.": translation}
    assert compiled_beside(po) == {}


def test_a_reworded_message_keeps_its_translation_as_fuzzy(tmp_path):
    po = german(tmp_path, 'msgid "Hello {name}"\nmsgstr "Hallo, {name}."\n')
    assert list(flaws(read(po), GREETING)) == ["missing: Hello, {name}.", "stale: Hello {name}"]
    assert update("de", GREETING, tmp_path) == ["fuzzy: Hello, {name}."]
    assert translations(read(po)) == {"Hello, {name}.": "Hallo, {name}."}


def test_a_rerun_changes_nothing(tmp_path):
    po = german(tmp_path, '# Informal.\nmsgid "Hello, {name}."\nmsgstr "Grüß dich, {name}."\n')
    runs = []
    for _ in range(2):
        assert update("de", GREETING, tmp_path) == []
        runs.append((po.read_bytes(), po.with_suffix(".mo").read_bytes()))
    assert runs[0] == runs[1]
    assert b"Date" not in b"".join(runs[0])
    assert b"# Informal.\n#: hello.py\n" in po.read_bytes()
    assert compiled_beside(po) == {"Hello, {name}.": "Grüß dich, {name}."}


def test_a_broken_catalogue_is_named_and_left_alone(tmp_path):
    po = german(tmp_path, 'msgid "Hello, {name}."\nmsgtsr "Hallo, {name}."\n')
    before = po.read_bytes()
    with pytest.raises(CatalogueError, match=r"moontable\.po: "):
        update("de", GREETING, tmp_path)
    assert po.read_bytes() == before
