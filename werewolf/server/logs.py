"""What is kept out of the logs: the tokens that some links carry, and one error repeated many times a second."""

import logging
import re
import threading
import time
import traceback
from collections.abc import Hashable
from dataclasses import dataclass

TOKEN_IN_PATH = re.compile(r"(/[tmc]/|%2F[tmc]%2F)[^\s'\"]+")  # A link that was pasted as a room code is escaped.
SECONDS_BETWEEN_REPEATS = 60
SECONDS_TO_FORGET = 600


class DiscreetFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return TOKEN_IN_PATH.sub(r"\1***", super().format(record))


@dataclass
class _Repeats:
    logged_at: float
    since: int = 0


class RepeatFilter(logging.Filter):
    """Logs an error in full once. While it keeps coming, it gets one line a minute, with a count."""

    def __init__(self) -> None:
        super().__init__()
        self.seen: dict[Hashable, _Repeats] = {}
        self.guard = threading.Lock()

    def filter(self, record: logging.LogRecord) -> bool:
        error, now = record.exc_info[1] if record.exc_info else None, time.monotonic()
        key = (record.name, _signature(error) if error else record.getMessage())
        with self.guard:
            self.seen = {known: seen for known, seen in self.seen.items() if now < seen.logged_at + SECONDS_TO_FORGET}
            if key not in self.seen:
                self.seen[key] = _Repeats(now)
                return True
            repeats = self.seen[key]
            repeats.since += 1
            if now < repeats.logged_at + SECONDS_BETWEEN_REPEATS:
                return False
            self.seen[key] = _Repeats(now)
        cause = f": {error!r}" if error else ""
        record.msg = f"{record.getMessage()}{cause} ({repeats.since} times since it was last logged)"
        record.args = record.exc_info = record.exc_text = None
        return True


def _signature(error: BaseException) -> Hashable:
    """Identifies an error by its text and the line that raised it. The log message is left out: it varies by room."""
    places = [(frame.f_code.co_filename, line) for frame, line in traceback.walk_tb(error.__traceback__)]
    return repr(error), *places[-1:]
