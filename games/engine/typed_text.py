"""Unicode normalisation for text whose length the sender chooses."""

import unicodedata
from typing import Literal

SLICE = 500  # Longer than any valid name, number or key, so none of those is ever cut.


def normalized(form: Literal["NFC", "NFKC"], typed: str) -> str:
    """Works in slices: Python takes quadratic time to sort a run of accents, and no other thread runs meanwhile."""
    return "".join(unicodedata.normalize(form, typed[start : start + SLICE]) for start in range(0, len(typed), SLICE))
