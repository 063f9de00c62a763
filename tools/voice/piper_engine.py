"""Piper, which has voices for most languages. It draws random numbers, so no two takes are alike."""

import re
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from huggingface_hub import hf_hub_download
from piper import PiperVoice, SynthesisConfig

from tools.voice.narrator import Samples
from tools.voice.pack import PackError

SLOWNESS = 1.55  # times the voice's own length for each sound
VARIETY = 0.5  # of tone and of rhythm: less than Piper's usual, which now and then slurs a word


class Piper:
    def __init__(self, voice: str, language: str) -> None:
        model = _find_model(voice)
        try:
            self._voice = PiperVoice.load(model)
        except Exception as error:  # onnxruntime's errors share no base class
            raise PackError(f"{model} is not a Piper voice with its .onnx.json beside it") from error
        config = self._voice.config
        if config.espeak_voice.split("-")[0] != language:
            raise PackError(f"{model.stem} speaks '{config.espeak_voice}', not '{language}'")
        self.rate: int = config.sample_rate

    def sentences(self, text: str, pace: float) -> Iterator[Samples]:
        style = SynthesisConfig(
            length_scale=self._voice.config.length_scale * SLOWNESS / pace,
            noise_scale=VARIETY,
            noise_w_scale=VARIETY,
            normalize_audio=False,
        )
        for sentence in self._voice.synthesize(text, style):
            yield sentence.audio_float_array.astype(np.float64)


def _find_model(voice: str) -> Path:
    """A file as it is, or a name such as en_GB-cori-high from Piper's collection."""
    if Path(voice).is_file():
        return Path(voice)
    named = re.fullmatch(r"(([a-z]+)_[A-Z]+)-(\w+)-(\w+)", voice)
    if not named:
        raise PackError(f"'{voice}' is neither an .onnx file nor a name like en_GB-cori-high")
    locale, family, speaker, quality = named.groups()
    model = f"{family}/{locale}/{speaker}/{quality}/{voice}.onnx"
    try:
        hf_hub_download("rhasspy/piper-voices", f"{model}.json")
        return Path(hf_hub_download("rhasspy/piper-voices", model))
    except Exception as error:  # nor do the hub's
        raise PackError(f"cannot fetch '{voice}' from rhasspy/piper-voices: check its name") from error
