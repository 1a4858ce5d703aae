"""The server with a system clock that a test can set. The machine's own clock is never touched."""

import os
import time
from pathlib import Path

from tests.seeding import SeededServer, serve

OFFSET = "clock-offset"


class ServerWithWrongClock(SeededServer):
    module = "tests.wrong_clock"

    def __init__(self, data_dir):
        super().__init__(data_dir)
        self.set_clock(0)

    def set_clock(self, seconds_ahead):
        draft = self.data_dir / f"{OFFSET}.new"
        draft.write_text(str(seconds_ahead))
        draft.replace(self.data_dir / OFFSET)


if __name__ == "__main__":
    offset, true_time = Path(os.environ["WEREWOLF_DATA_DIR"]) / OFFSET, time.time
    time.time = lambda: true_time() + float(offset.read_text())
    serve()
