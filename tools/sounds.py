"""Synthesises the night loop, the dawn cue and the chimes in static/voice/sounds/. `make sounds` runs it."""

from pathlib import Path

import numpy as np

from tools.mp3 import encoded

FOLDER = Path(__file__).resolve().parent.parent / "static" / "voice" / "sounds"
RATE = 32_000
KILOBITS = 64
PEAK = 0.85
LOOP_SECONDS = 24  # static/voice/ambience.js loops over exactly this much of the file.
LOOP = np.arange(RATE * LOOP_SECONDS) / RATE
FREQUENCIES = np.fft.rfftfreq(len(LOOP), 1 / RATE)


def hertz(midi_note: float) -> float:
    return float(440 * 2 ** ((midi_note - 69) / 12))


def at_level(samples: np.ndarray, level: float) -> np.ndarray:
    return np.asarray(samples * level / np.sqrt(np.mean(samples**2)))


def wave(frequency: float, phase: float = 0) -> np.ndarray:
    """A sine with a whole number of cycles in the loop, so that its end meets its start."""
    return np.sin(2 * np.pi * (round(frequency * LOOP_SECONDS) * LOOP / LOOP_SECONDS + phase))


def noise(random: np.random.Generator, low: float, high: float) -> np.ndarray:
    """Pink noise between two frequencies. It is built from its spectrum, which makes it periodic."""
    frequency = np.maximum(FREQUENCIES, 1)
    shape = frequency**-0.5 / (1 + (low / frequency) ** 4) / (1 + (frequency / high) ** 4)
    return at_level(np.fft.irfft(shape * np.exp(2j * np.pi * random.random(len(shape)))), 1)


def bell(note: float, seconds: float) -> np.ndarray:
    time = np.arange(int(RATE * seconds)) / RATE
    partials = ((1, 1), (2, 0.4), (3.01, 0.16), (4.2, 0.07))
    ring = sum(
        level * np.sin(2 * np.pi * hertz(note) * ratio * time) * np.exp(-5 * time * ratio**0.6 / seconds)
        for ratio, level in partials
    )
    return np.asarray(ring * np.minimum(1, time / 0.004) * np.minimum(1, (seconds - time) / 0.05))


def mixed(seconds: float, *sounds: tuple[float, np.ndarray]) -> np.ndarray:
    """Mixes (start time, samples) pairs into one track. Whatever runs past the end wraps round to the start."""
    track = np.zeros(int(RATE * seconds))
    for start, sound in sounds:
        track[(int(RATE * start) + np.arange(len(sound))) % len(track)] += sound
    return track


def night() -> np.ndarray:
    """Wind, leaves and crickets over a slow tune. The leaves mask the frequencies of rustling sleeves and chairs."""
    random = np.random.default_rng(1)
    wind = noise(random, 150, 900) * (1 + 0.25 * wave(1 / 12) + 0.12 * wave(1 / 8, 0.3))
    leaves = noise(random, 900, 9000) * (1 + 0.18 * wave(1 / 6, 0.6) + 0.1 * wave(1 / 2.4))
    crickets = sum(
        wave(pitch) * np.maximum(0, wave(trill)) ** 2 * np.maximum(0, wave(chirps, phase)) ** 4
        for pitch, trill, chirps, phase in ((4300, 31, 1.5, 0), (4750, 27, 1.125, 0.4), (3900, 35, 0.875, 0.7))
    )
    drone = sum(wave(hertz(note)) * (1 + 0.5 * wave(1 / 24, note / 7)) for note in (50, 57, 62, 65))
    notes = ((0, 74), (3, 69), (4.5, 72), (7.5, 65), (12, 67), (15, 69), (16.5, 65), (19.5, 62))
    tune = mixed(LOOP_SECONDS, *((start, bell(note, 5)) for start, note in notes))
    layers = ((wind, 0.07), (leaves, 0.075), (crickets, 0.02), (drone, 0.045), (tune, 0.05))
    loop = np.sum([at_level(np.asarray(layer), level) for layer, level in layers], axis=0)
    return np.concatenate([loop, loop[:RATE]])


def birdsong(pitch: float) -> np.ndarray:
    time = np.arange(int(RATE * 0.11)) / RATE
    return np.asarray(0.2 * np.sin(2 * np.pi * pitch * (time + 2.2 * time**2)) * np.sin(np.pi * time / 0.11) ** 2)


def dawn() -> np.ndarray:
    rising = ((0.16 * step, bell(note, 2.4)) for step, note in enumerate((62, 66, 69, 74, 78)))
    birds = ((start, birdsong(pitch)) for start, pitch in ((1.1, 2900), (1.26, 3200), (1.9, 2700), (2.05, 3300)))
    return mixed(3.2, *rising, *birds)


def warning() -> np.ndarray:
    return bell(81, 1.0)


def time_up() -> np.ndarray:
    return mixed(1.8, (0, bell(81, 1.2)), (0.22, bell(76, 1.2)), (0.44, bell(69, 1.3)))


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    for sound in (night, dawn, warning, time_up):
        samples = sound()
        (FOLDER / f"{sound.__name__}.mp3").write_bytes(encoded(samples * PEAK / np.abs(samples).max(), RATE, KILOBITS))


if __name__ == "__main__":
    main()
