"""CSV files that Excel opens with the right encoding, and without running typed text as a formula."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable

from django.http import HttpResponse
from django.utils.http import content_disposition_header

# What a spreadsheet would run as a formula, or turn into a number or a date.
NOT_PLAIN_TEXT = re.compile(r"[=+\-@]|[\d(.$¥][\d\s.,:/%()eE+-]*$")


def as_text(typed: str) -> str:
    return "'" + typed if NOT_PLAIN_TEXT.match(unicodedata.normalize("NFKC", typed)) else typed


def as_file(headings: Iterable[str], rows: Iterable[Iterable[object]]) -> bytes:
    """The caller must pass any text that people typed through `as_text`, against formula injection."""
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(headings)
    writer.writerows(rows)
    # Without the byte order mark, Excel reads the file in the computer's legacy code page.
    return text.getvalue().encode("utf-8-sig")


def download(content: bytes, name: str) -> HttpResponse:
    headers = {"Content-Disposition": content_disposition_header(True, name) or ""}
    return HttpResponse(content, content_type="text/csv; charset=utf-8", headers=headers)
