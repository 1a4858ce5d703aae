"""The one source of a table's luck: its shuffles, its drawn seats and each match's secret seed."""

from random import Random, SystemRandom


def source() -> Random:
    """The operating system's randomness, so that no deal can be worked out from earlier ones."""
    return SystemRandom()
