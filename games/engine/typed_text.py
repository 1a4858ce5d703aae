"""Unicode normalisation that is safe for user input of any length."""

import unicodedata
from typing import Literal

SLICE = 500  # Longer than any valid name, number or key, so none of those is ever cut.


def normalized(form: Literal["NFC", "NFKC"], typed: str) -> str:
    """Works in slices, because `unicodedata.normalize` holds the GIL and is quadratic on a run of combining marks."""
    return "".join(unicodedata.normalize(form, typed[start : start + SLICE]) for start in range(0, len(typed), SLICE))
