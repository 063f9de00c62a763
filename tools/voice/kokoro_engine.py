"""Kokoro-82M, for French, Spanish and Italian. It reads espeak-ng's phonemes, which Piper supplies."""

import json
import re
import subprocess
import tarfile
from collections.abc import Iterator
from functools import cache
from pathlib import Path

import numpy as np
import onnx
from huggingface_hub import hf_hub_download
from onnxruntime import InferenceSession
from piper.phonemize_espeak import EspeakPhonemizer

from tools.voice.narrator import Samples
from tools.voice.pack import CACHE, PackError

MODEL = "onnx-community/Kokoro-82M-v1.0-ONNX"
VOICES_RELEASE = "1.2.1"  # of kokoro-js, the npm package in which Kokoro's makers publish its voices
SPEEDS = {"fr": 0.8, "es": 0.87, "it": 0.87}
# Kokoro was taught one letter for each of these sounds.
_LIGATURES = {"tʃ": "ʧ", "dʒ": "ʤ", "ts": "ʦ", "dz": "ʣ", "ss": "S", "aɪ": "I", "aʊ": "W", "eɪ": "A"}


class Kokoro:
    rate = 24_000

    def __init__(self, voice: str, language: str) -> None:
        if language not in SPEEDS or voice[0] != language[0]:
            raise PackError(f"{voice} does not speak '{language}'")
        self._language = language
        self._styles = np.frombuffer(_fetch_voice(voice), np.float32).reshape(-1, 1, 256)
        tokenizer = Path(hf_hub_download(MODEL, "tokenizer.json")).read_text(encoding="utf-8")
        self._tokens: dict[str, int] = json.loads(tokenizer)["model"]["vocab"]
        self._model = _load_model()
        self._phonemizer = EspeakPhonemizer()

    def sentences(self, text: str, pace: float) -> Iterator[Samples]:
        for phonemes in self._phonemes(text):
            yield self._speak(phonemes, SPEEDS[self._language] * pace)

    def _speak(self, phonemes: str, speed: float) -> Samples:
        tokens = [self._tokens[letter] for letter in phonemes if letter in self._tokens]
        speeds = np.full(len(tokens) + 2, speed, np.float32)
        # Slowed down, the breath before a sentence becomes a stray vowel. The silence after it wastes time.
        speeds[0], speeds[-3:] = 1.05, (1, 3, 3)
        inputs = {
            "input_ids": np.array([[0, *tokens, 0]]),
            "style": self._styles[len(tokens) - 1],  # a voice has a style for each length of sentence
            "speed": speeds,
        }
        return np.asarray(self._model.run(None, inputs)[0], np.float64).ravel()

    def _phonemes(self, text: str) -> Iterator[str]:
        plain = re.sub(r"[¡¿«»]|\s(?=[!?:;])", "", text.replace("’", "'"))
        for sentence in self._phonemizer.phonemize(self._language, plain):
            # Kokoro makes a whole syllable of espeak-ng's glide after an i.
            phonemes = re.sub(r"(?<![ˈˌ])[iɪ]ʲ(?=\S)", "j", "".join(sentence).strip()).replace("ʲ", "")
            if self._language != "fr":  # where such a pair is two sounds
                for pair, ligature in _LIGATURES.items():
                    phonemes = phonemes.replace(pair, ligature)
            yield phonemes


@cache
def _load_model() -> InferenceSession:
    """The model declares one speed, but works as well with one for each phoneme."""
    model = onnx.load(hf_hub_download(MODEL, "onnx/model.onnx"))
    [speed] = (given for given in model.graph.input if given.name == "speed")
    speed.type.tensor_type.shape.dim[0].dim_param = "phonemes"
    return InferenceSession(model.SerializeToString())


def _fetch_voice(voice: str) -> bytes:
    archive = CACHE / f"kokoro-js-{VOICES_RELEASE}.tgz"
    if not archive.is_file():
        CACHE.mkdir(parents=True, exist_ok=True)
        try:
            command = ["npm", "pack", f"kokoro-js@{VOICES_RELEASE}"]
            subprocess.run(command, cwd=CACHE, capture_output=True, check=True)
        except (OSError, subprocess.CalledProcessError) as error:
            raise PackError("cannot fetch Kokoro's voices: `npm pack kokoro-js` must work") from error
    with tarfile.open(archive) as package:
        name = f"package/voices/{voice}.bin"
        if name not in package.getnames() or not (file := package.extractfile(name)):
            raise PackError(f"Kokoro has no voice called '{voice}'")
        return file.read()
