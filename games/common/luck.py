"""The single source of randomness for shuffles, seat draws and each match's secret seed."""

from random import Random, SystemRandom


def source() -> Random:
    """The operating system's randomness, so that no deal can be worked out from earlier ones."""
    return SystemRandom()
