import io
import shutil
import wave

import pytest

from moontable.text.messages import LANGUAGES
from moontable.voice.espeak import synthesise


@pytest.mark.skipif(not shutil.which("espeak-ng"), reason="needs espeak-ng")
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_language_is_spoken_into_a_file_that_knows_its_length(language):
    with wave.open(io.BytesIO(synthesise(f"- {LANGUAGES[language]}", language))) as file:
        assert 0.3 < file.getnframes() / file.getframerate() < 3
        assert any(file.readframes(file.getnframes()))


@pytest.mark.parametrize("script", [None, "exit 1", "exit 0", "echo this is not a sound"])
def test_a_missing_or_broken_espeak_is_an_os_error(script, tmp_path, monkeypatch):
    if script:
        (tmp_path / "espeak-ng").write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / "espeak-ng").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(OSError, match="espeak-ng"):
        synthesise("Hello", "en")
