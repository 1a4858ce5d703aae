"""The subjects' stylesheets share the room's page, so a class that two of them define would spoil one of them."""

import re
from collections import defaultdict
from pathlib import Path

ROOT = Path(__file__).parents[1]


def sheets_of_the_rooms_page():
    templates = [
        ROOT / "templates/room/page.html",
        *ROOT.glob("templates/*/head.html"),
        ROOT / "templates/voice/kit.html",
    ]
    return {name for template in templates for name in re.findall(r"static '(\S+\.css)'", template.read_text("utf-8"))}


def clashes(sheets):
    """The classes that are a whole selector in the sheets of more than one subject."""
    subjects = defaultdict(set)
    for name, css in sheets.items():
        for defined in re.findall(r"^\.([\w-]+)(?:,| \{)$", css, re.MULTILINE):
            subjects[defined].add(name.partition("/")[0])
    return {defined: sorted(owners) for defined, owners in subjects.items() if len(owners) > 1}


def test_no_two_subjects_define_one_class():
    sheets = {name: (ROOT / "static" / name).read_text("utf-8") for name in sheets_of_the_rooms_page()}

    assert len(sheets) > 20
    assert clashes(sheets) == {}
    assert clashes(sheets | {"voice/new.css": ".home {\n}"}) == {"home": ["room", "voice"]}
