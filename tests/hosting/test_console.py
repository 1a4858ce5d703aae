import re
import sys

import pytest
import segno

from werewolf.cli import console

URL = "http://192.168.100.100:8000/"
MODULES = [[bool(dark) for dark in row] for row in segno.make_qr(URL).matrix_iter(border=2)]
IS_DARK = {"16": True, "231": False}


def test_half_blocks_name_both_their_colours_so_no_theme_inverts_them():
    lines = console.in_half_blocks(URL).splitlines()
    drawn = []
    for line in lines:
        runs = re.findall(r"\x1b\[38;5;(\d+);48;5;(\d+)m(▀+)", line)
        drawn += [[IS_DARK[run[half]] for run in runs for _ in run[2]] for half in (0, 1)]
    assert drawn == [*MODULES, [False] * len(MODULES)]
    assert all(line.endswith("\x1b[0m") for line in lines)


def test_the_windows_code_is_made_of_spaces_and_fits_its_console():
    text = console.in_spaces(URL)
    runs = (re.findall(r"\x1b\[48;5;(\d+)m( +)", line) for line in text.splitlines())
    assert [[IS_DARK[colour] for colour, spaces in line for _ in spaces[::2]] for line in runs] == MODULES
    assert text.isascii()
    assert len(MODULES) < 30


@pytest.mark.parametrize(
    ("is_terminal", "platform", "has_colours", "draw"),
    [
        (True, "darwin", True, console.in_half_blocks),
        (True, "win32", True, console.in_spaces),
        (True, "win32", False, lambda url: ""),
        (False, "win32", True, console.plain),
    ],
)
def test_each_kind_of_output_gets_the_code_that_it_can_show(is_terminal, platform, has_colours, draw, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(sys.stdout, "isatty", lambda: is_terminal)
        patch.setattr(sys, "platform", platform)
        patch.setattr(console, "_change_mode", lambda stream, add: has_colours)
        drawn = console.qr_code(URL)
    assert drawn == draw(URL)
