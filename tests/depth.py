"""How much of each sweep is run: a sample in `make test`, each thing once by default, and many times in the soak."""

import os

QUICK = os.environ.get("QUICK") == "1"
SOAK = os.environ.get("SOAK") == "1"
SEED = os.environ.get("SEED", "1")


def seeds(usual, soaked):
    return range(soaked if SOAK else usual)


def sample(items, one_in):
    """All of them in the soak."""
    return list(items)[:: 1 if SOAK else one_in]


def quick_sample(items, one_in):
    """All of them, except in `make test`, where `SEED` picks which."""
    return list(items)[int(SEED) % one_in :: one_in] if QUICK else list(items)
