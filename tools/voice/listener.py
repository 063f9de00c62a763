"""Whisper writes down what a clip says. It is told the language, and nothing of the expected words."""

import io
import re

import ctranslate2
import numpy as np
import soundfile
import transformers
from numpy.typing import NDArray
from piper.phonemize_espeak import EspeakPhonemizer
from scipy.signal import resample_poly

from tools.voice.pack import CACHE, PackError
from tools.voice.scoring import edit_distance, word_errors

MODEL = "openai/whisper-small"
WHISPER_RATE = 16_000
FRAMES_A_SECOND = 100
# A short window is far less work than the full one, nearly all of which would be silence.
WINDOW_SECONDS, FULL_WINDOW_SECONDS = 8, 30
MOST_LETTERS_A_SECOND = 19  # more means that Whisper is repeating itself, as it can in a short window


class Listener:
    def __init__(self, language: str) -> None:
        transformers.logging.set_verbosity_error()
        transformers.logging.disable_progress_bar()
        converted = CACHE / "whisper-small-int8"
        try:
            self._processor = transformers.WhisperProcessor.from_pretrained(MODEL)
            if not (converted / "model.bin").is_file():
                converter = ctranslate2.converters.TransformersConverter(MODEL)
                converter.convert(str(converted), quantization="int8", force=True)
        except (OSError, ValueError) as error:
            raise PackError(f"cannot load the Whisper model '{MODEL}'") from error
        self._model = ctranslate2.models.Whisper(str(converted))
        self._phonemizer = EspeakPhonemizer()
        self._language = language

    def transcribe(self, ogg: bytes) -> str:
        try:
            samples, rate = soundfile.read(io.BytesIO(ogg), always_2d=True)
        except soundfile.SoundFileError:
            return "(not a sound file)"
        # Whisper tends to lose a word that starts on the very first sample.
        audio = np.pad(resample_poly(samples.mean(axis=1), WHISPER_RATE, rate), WHISPER_RATE // 4)
        features = self._processor(audio, sampling_rate=WHISPER_RATE, return_tensors="np").input_features
        seconds = len(audio) / WHISPER_RATE
        transcript = self._decode(features, max(WINDOW_SECONDS, int(seconds) + 3))
        if len(transcript) > MOST_LETTERS_A_SECOND * seconds:
            transcript = self._decode(features, FULL_WINDOW_SECONDS)
        return transcript

    def _decode(self, features: NDArray[np.float32], seconds: int) -> str:
        frames = FRAMES_A_SECOND * seconds
        window = ctranslate2.StorageView.from_array(np.ascontiguousarray(features[:, :, :frames]))
        task = ["<|startoftranscript|>", f"<|{self._language}|>", "<|transcribe|>", "<|notimestamps|>"]
        [result] = self._model.generate(window, [task], beam_size=1, max_length=90)
        return str(self._processor.decode(result.sequences_ids[0])).strip()

    def mistakes(self, text: str, transcript: str) -> int:
        """In sounds, not in spelling: no ear can tell "ils jouent" from "il joue", or "two" from "2"."""
        if not word_errors(text, transcript):
            return 0
        return edit_distance(self._sounds(text), self._sounds(transcript))

    def _sounds(self, text: str) -> str:
        words = re.sub(r"[^\w'-]+", " ", text.replace("’", "'").lower())
        phonemes = "".join(map("".join, self._phonemizer.phonemize(self._language, words)))
        # Stress, length and how open an e or o is all vary with espeak-ng's guess at the grammar.
        plain = re.sub(r"[\sˈˌːʲ.-]", "", phonemes).replace("ɛ", "e").replace("ɔ", "o")
        return re.sub(r"(.)\1", r"\1", plain)
