"""Transcribes spoken lines with Whisper, and counts how much of each phrase it misheard."""

import re
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

import cn2an
import numpy as np
from faster_whisper import WhisperModel, decode_audio

from tools.voice import mandarin
from tools.voice.library import Library
from tools.voice.spoken_lines import Played

MODELS = {"zh-hans": "openai/whisper-small", "en": "openai/whisper-base"}  # The faster model suffices for English.
RATE = 16_000
WINDOW_MS = 25_000  # Whisper pads whatever it is given to 30 s, so it is given several lines at once.
BETWEEN_LINES_MS = 450
NUMBER_WORDS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen "
    "eighteen nineteen twenty"
)
NUMBERS = {word: str(number) for number, word in enumerate(NUMBER_WORDS.split())}


class Hearing(NamedTuple):
    """Syllables are counted in Mandarin, without their tones, and words in English. Homophones are equal."""

    is_number_wrong: bool
    wrong: int
    total: int


def _silence(ms: int) -> np.ndarray:
    return np.zeros(RATE * ms // 1000, np.float32)


def _spaced_as_said(transcript: str, said: str) -> str:
    """A space cannot be heard: "with draws" is "withdraws", and "Firewolf" is "Fire Wolf"."""
    words = re.findall("[a-z]+", said.lower())
    for spelling in dict.fromkeys([*words, *map(" ".join, pairwise(words))]):
        letters = " ?".join(spelling.replace(" ", ""))
        transcript = re.sub(rf"\b{letters}\b", spelling, transcript, flags=re.IGNORECASE)
    return transcript


class Listener:
    def __init__(self, library: Library) -> None:
        self.library, self.speaker = library, library.speaker

    @cached_property
    def _model(self) -> WhisperModel:
        model = MODELS[self.speaker.language]
        folder = self.speaker.cache / model.replace("/", "-")
        if not folder.exists():
            from ctranslate2.converters import TransformersConverter  # It loads PyTorch, which nothing else needs.

            converter = TransformersConverter(model, copy_files=["tokenizer.json", "preprocessor_config.json"])
            converter.convert(str(folder), quantization="int8")
        return WhisperModel(str(folder), compute_type="int8", cpu_threads=self.speaker.threads)

    def ms(self, line: Played) -> int:
        return sum(self.library.entries[text]["ms"] + pause for text, pause in line) + BETWEEN_LINES_MS

    def windows(self, lines: Sequence[Played]) -> Iterator[list[Played]]:
        window: list[Played] = []
        for line in lines:
            if window and sum(map(self.ms, [*window, line])) > WINDOW_MS:
                yield window
                window = []
            window.append(line)
        if window:
            yield window

    def transcript(self, window: Sequence[Played]) -> str:
        """Transcribes the shipped MP3 files, with the pauses that a page leaves between them and with no prompt."""
        parts = [_silence(BETWEEN_LINES_MS)]
        for line in window:
            for text, pause in line:
                parts += [decode_audio(str(self.library.path(text))), _silence(pause)]
            parts.append(_silence(BETWEEN_LINES_MS))
        segments, _info = self._model.transcribe(
            np.concatenate(parts),
            language=self.speaker.language[:2],
            beam_size=1,
            temperature=0,
            without_timestamps=True,
            max_new_tokens=260,
        )
        return " ".join(segment.text for segment in segments)

    def sounds(self, text: str) -> list[str]:
        """The text as syllables or words to compare. A number is one token, `#18`, so that 十八 differs from 是八."""
        is_english = self.speaker.language == "en"
        if is_english:
            text = re.sub(r"[a-z]+", lambda word: NUMBERS.get(word[0], word[0]), text.lower())
        else:
            text = re.sub(r"321|三\W?二\W?一", "3、2、1", text)
            numeral = "[一二两兩三四五六七八九十][一二三四五六七八九十点]*"
            counted = f"(?<=第){numeral}|{numeral}(?=[号號票])"
            text = re.sub(counted, lambda number: f" {cn2an.transform(number[0].replace('兩', '两'))}", text)
        found: list[str] = []
        for word in re.findall(r"\d+(?:\.\d+)?|[a-zA-Z']+|[一-鿿]+", text):
            if word[0].isdigit():
                found.append(f"#{word}")
            elif is_english:
                found.append(re.sub(r"[ˈˌ]", "", self.speaker.sounds(word)))
            else:
                found += (syllable.rstrip("12345") for part in mandarin.words(word.upper()) for syllable in part)
        return found

    def compare(self, texts: Sequence[str], transcript: str) -> list[Hearing]:
        said = [self.sounds(text) for text in texts]
        owners = [number for number, sounds in enumerate(said) for _sound in sounds]
        if self.speaker.language == "en":
            transcript = _spaced_as_said(transcript, " ".join(texts))
        expected, heard = [sound for sounds in said for sound in sounds], self.sounds(transcript)
        wrong, has_wrong_number = [0] * len(texts), [False] * len(texts)
        for kind, start, end, first, last in SequenceMatcher(None, expected, heard, autojunk=False).get_opcodes():
            if kind == "equal":
                continue
            for place in range(start, end):
                wrong[owners[place]] += 1
                has_wrong_number[owners[place]] |= expected[place].startswith("#")
            owner = owners[min(start, len(owners) - 1)]
            if start == end:  # Something was heard that nobody said.
                wrong[owner] += last - first
            # A word that is heard as a number, such as 弃票 as 7票, misleads as much as a wrong number.
            has_wrong_number[owner] |= any(sound.startswith("#") for sound in heard[first:last])
        return [Hearing(*result) for result in zip(has_wrong_number, wrong, map(len, said), strict=True)]
