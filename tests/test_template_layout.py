"""Templates are laid out for reading, and that costs a page next to nothing."""

from django.conf import settings
from django.template.loader import render_to_string

from werewolf.server.template_loader import unindented

LONGEST_LINE = 120


def test_no_template_line_is_too_long():
    """djlint wraps what it can, and says nothing about the rest."""
    paths = list((settings.BASE_DIR / "templates").rglob("*.html"))
    too_long = [
        f"{path.name}:{number}"
        for path in paths
        for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1)
        if len(line) > LONGEST_LINE
    ]
    assert paths
    assert too_long == []


def test_indentation_goes_but_words_stay_apart():
    source = "<p>\r\n  {% if out %}\n    Seat  3\n\n    <b>out</b>\n  {% endif %}\n</p>\n"
    assert unindented(source) == "<p>\n{% if out %}Seat  3\n<b>out</b>\n{% endif %}</p>\n"


def test_pages_are_sent_without_indentation():
    assert "\n " not in render_to_string("room/closed.html", {"code": "ACDEF"})
