"""Drawing a QR code that scans in any terminal, and setting the Windows console's modes."""

import io
import sys
from collections.abc import Iterable
from itertools import groupby, zip_longest

import segno

BORDER = 2
# Fixed colours from the 256-colour palette, since a theme may change the first sixteen and the default ones.
BLACK, WHITE = 16, 231
RESET = "\x1b[0m"

STANDARD_INPUT, STANDARD_OUTPUT = -10, -11
UNDERSTANDS_COLOURS, PAUSES_ON_A_CLICK, EXTENDED_FLAGS = 0x4, 0x40, 0x80


def qr_code(url: str) -> str:
    if not sys.stdout.isatty():
        return plain(url)
    if sys.platform != "win32":
        return in_half_blocks(url)
    return in_spaces(url) if _change_mode(STANDARD_OUTPUT, add=UNDERSTANDS_COLOURS) else ""


def plain(url: str) -> str:
    """For a file or a pipe, where colours would be noise."""
    text = io.StringIO()
    segno.make_qr(url).terminal(out=text, compact=True, border=BORDER)
    return text.getvalue()


def in_half_blocks(url: str) -> str:
    """Two rows to a line, so that it fits a window of 24 lines."""
    rows = _rows(url)
    pairs = zip_longest(rows[::2], rows[1::2], fillvalue=[WHITE] * len(rows))
    return "".join(
        _line((f"\x1b[38;5;{upper};48;5;{lower}m", "▀") for upper, lower in zip(*pair, strict=True)) for pair in pairs
    )


def in_spaces(url: str) -> str:
    """A Chinese console draws block characters twice as wide as others, and only a space is sure to keep its width."""
    return "".join(_line((f"\x1b[48;5;{colour}m", "  ") for colour in row) for row in _rows(url))


def _rows(url: str) -> list[list[int]]:
    return [[BLACK if dark else WHITE for dark in row] for row in segno.make_qr(url).matrix_iter(border=BORDER)]


def _line(cells: Iterable[tuple[str, str]]) -> str:
    return "".join(colour + text * len(list(run)) for (colour, text), run in groupby(cells)) + RESET + "\n"


def keep_running_when_clicked() -> None:
    """Turns off Windows' QuickEdit mode, in which a click in the console blocks the next print until a key press."""
    _change_mode(STANDARD_INPUT, add=EXTENDED_FLAGS, remove=PAUSES_ON_A_CLICK)


def _change_mode(stream: int, *, add: int, remove: int = 0) -> bool:
    """False where there is no Windows console, or it is too old for that mode."""
    if sys.platform == "win32":
        from ctypes import WinDLL, byref, wintypes

        kernel = WinDLL("kernel32")
        kernel.GetStdHandle.restype = wintypes.HANDLE
        console, mode = wintypes.HANDLE(kernel.GetStdHandle(stream)), wintypes.DWORD()
        if kernel.GetConsoleMode(console, byref(mode)):
            return bool(kernel.SetConsoleMode(console, mode.value & ~remove | add))
    return False
