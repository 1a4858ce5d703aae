"""What is random in the product follows `SEED` in the tests, so that a run which passes once passes every time."""

import sys
import time
from contextlib import contextmanager
from pathlib import Path
from random import Random
from unittest.mock import patch

from games.common import luck
from tests.depth import SEED
from tests.server import Server

_true_local_time = time.localtime


def _local_time(seconds=None):
    """With no sheriff, the clock's minute sets which way the speeches go. Odd and even seeds give the two ways."""
    return time.gmtime(60 * int(SEED)) if seconds is None else _true_local_time(seconds)


@contextmanager
def seeded(seed):
    """In this process, the deals, room codes and tokens follow `seed`. All of them come from `SystemRandom`."""
    with patch("random._urandom", Random(seed).randbytes), patch("time.localtime", _local_time):
        yield


class SeededServer(Server):
    """A real server that always deals a board in the same way. Its tokens stay random, because they must differ."""

    module = "tests.seeding"

    def __init__(self, data_dir):
        super().__init__(data_dir, program=[sys.executable, "-m", self.module], cwd=Path(__file__).parents[1])


def serve():
    # Each draw starts afresh, so a deal does not depend on which tests have shared the server before.
    luck.source = lambda: Random(SEED)
    time.localtime = _local_time

    from werewolf.cli.commands import main

    sys.exit(main())


if __name__ == "__main__":
    serve()
