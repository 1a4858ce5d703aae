"""A person is drawn as a house. Its number picks one of seven paints and one of five roofs, so 35 houses differ."""

from collections.abc import Iterable, Sequence
from functools import cache

from django.utils.html import format_html
from django.utils.safestring import SafeString

PAINTS, ROOFS = 7, 5


def least_used(taken: Sequence[int], preferring: Iterable[int] = ()) -> int:
    return min([*preferring, *range(PAINTS * ROOFS)], key=taken.count)


@cache
def drawn(house: int, label: int | str) -> SafeString:
    """The house with a seat number on its wall. The page must include `common/art.html` and `common/houses.css`."""
    return format_html(
        '<span class="house paint-{}"><svg aria-hidden="true"><use href="#house-{}"/></svg><b>{}</b></span>',
        house % PAINTS,
        house % ROOFS,
        label,
    )
