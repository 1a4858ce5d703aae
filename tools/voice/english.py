"""English, spoken by a Piper voice that was trained on the LJ Speech recordings."""

import json
from functools import cached_property
from pathlib import Path

import numpy as np
import onnxruntime
from huggingface_hub import hf_hub_download
from piper import PiperConfig, PiperVoice, SynthesisConfig

from tools.voice.speaker import Speaker

MODEL = "rhasspy/piper-voices"
SEAT = "sˈiːt"  # noqa: RUF001 (Phonetic letters.)


class Piper(Speaker):
    language, voice, rate = "en", "en_US-ljspeech-medium", 22_050

    def sounds(self, text: str) -> str:
        sounds = " ".join("".join(sentence).strip() for sentence in self._model.phonemize(text))
        # Before a number the voice swallows a single t, and "seat 3" is heard as "C3".
        return sounds.replace(f"{SEAT} ", f"{SEAT}t ")

    def samples(self, phonemes: str, speed: float) -> np.ndarray:
        tokens = self._model.phonemes_to_ids(list(phonemes))
        # Less variation than the voice's default keeps a short phrase from being slurred.
        manner = SynthesisConfig(length_scale=1 / speed, noise_scale=0.5, noise_w_scale=0.4)
        return self._model.phoneme_ids_to_audio(tokens, manner)

    @cached_property
    def _model(self) -> PiperVoice:
        file = f"en/en_US/ljspeech/medium/{self.voice}.onnx"
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = self.threads
        config = json.loads(Path(hf_hub_download(MODEL, f"{file}.json")).read_bytes())
        session = onnxruntime.InferenceSession(hf_hub_download(MODEL, file), options)
        return PiperVoice(session, PiperConfig.from_dict(config))
