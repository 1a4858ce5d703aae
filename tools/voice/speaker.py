"""The base class of both voices: the retakes of a misheard phrase, and turning samples into a clip."""

from abc import ABC, abstractmethod
from pathlib import Path

import numpy as np

from tools.mp3 import encoded

KILOBITS = 32
LOUDNESS = 0.12  # The root mean square of every clip, so that joined clips match.
ENDINGS = ",.:;?!"
# A misheard clip is spoken again at the next speed, and with the next ending if its text has none.
TAKES = ((0.92, ","), (0.85, "."), (1.0, "."), (0.78, ","), (0.92, "!"))


class Speaker(ABC):
    language: str
    voice: str
    rate: int

    def __init__(self, cache: Path, threads: int) -> None:
        self.cache, self.threads = cache, threads

    @abstractmethod
    def sounds(self, text: str) -> str:
        """The phrase in the phonetic letters that the model reads."""

    @abstractmethod
    def samples(self, phonemes: str, speed: float) -> np.ndarray: ...

    def phonemes(self, text: str, take: int) -> str:
        sounds = self.sounds(text)
        return sounds if sounds[-1] in ENDINGS else sounds + TAKES[take][1]

    def recipe(self, text: str, take: int) -> str:
        """Every input that the clip depends on, as one string."""
        return f"{self.voice} {TAKES[take][0]} {KILOBITS} {LOUDNESS} {self.phonemes(text, take)}"

    def mp3(self, text: str, take: int) -> bytes:
        samples = self.samples(self.phonemes(text, take), TAKES[take][0])
        return encoded(_levelled(_trimmed(samples, self.rate)), self.rate, KILOBITS)


def _trimmed(samples: np.ndarray, rate: int) -> np.ndarray:
    """Without the silence at either end, but with room for a soft first or last consonant."""
    loud = np.flatnonzero(np.abs(samples) > 0.02 * np.abs(samples).max())
    kept = samples[max(0, loud[0] - rate // 30) : loud[-1] + rate // 30].copy()
    fade = np.linspace(0, 1, rate // 200)
    kept[: len(fade)] *= fade
    kept[-len(fade) :] *= fade[::-1]
    return kept


def _levelled(samples: np.ndarray) -> np.ndarray:
    return np.asarray(samples * min(LOUDNESS / np.sqrt(np.mean(samples**2)), 0.95 / np.abs(samples).max()))
