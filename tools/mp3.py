"""Encodes sound as MP3, which every browser that the app supports can decode."""

import lameenc
import numpy as np


def encoded(samples: np.ndarray, rate: int, kilobits: int) -> bytes:
    """Mono at a constant bit rate, so that a file's size gives its duration."""
    encoder = lameenc.Encoder()
    encoder.set_bit_rate(kilobits)
    encoder.set_in_sample_rate(rate)
    encoder.set_out_sample_rate(rate)
    encoder.set_channels(1)
    encoder.set_quality(2)
    return bytes(encoder.encode((samples * 32767).astype("<i2").tobytes()) + encoder.flush())
