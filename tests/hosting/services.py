"""Real PostgreSQL and Redis, each on a free loopback port with a temporary folder of its own."""

import os
import shutil
import signal
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import psycopg
import redis

from tests import programs
from tests.server import SECONDS_TO_START, free_port


def _wait_for(answer, errors):
    deadline = time.monotonic() + SECONDS_TO_START
    while True:
        try:
            return answer()
        except errors:
            if time.monotonic() > deadline:
                raise
            time.sleep(0.05)


@contextmanager
def postgres():
    """Yields its URL."""
    initdb = programs.find("initdb", *sorted(map(str, Path("/usr/lib/postgresql").glob("*/bin/initdb")), reverse=True))
    user = "postgres" if os.name == "posix" and os.geteuid() == 0 else None  # It refuses to run as root.
    port = free_port()
    with tempfile.TemporaryDirectory() as folder:
        if user:
            shutil.chown(folder, user)
        quietly = {"user": user, "cwd": folder, "stdout": subprocess.DEVNULL}
        subprocess.run(
            [initdb, "-D", "data", "-U", "werewolf", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync"],
            check=True,
            **quietly,
        )
        program = Path(initdb).resolve().with_name("postgres")
        command = [program, "-D", "data", "-h", "127.0.0.1", "-p", str(port), "-k", "", "-c", "fsync=off"]
        with subprocess.Popen(command, **quietly) as process:
            try:
                url = f"postgres://werewolf@127.0.0.1:{port}/postgres"
                _wait_for(lambda: psycopg.connect(url).close(), psycopg.OperationalError)
                yield url
            finally:
                process.send_signal(signal.SIGINT)  # SIGTERM would wait for every client to leave.


class Redis:
    def __init__(self, folder):
        self.folder, self.port = folder, free_port()
        self.url = f"redis://127.0.0.1:{self.port}/0"

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *error):
        self.kill()

    def start(self):
        command = [programs.find("redis-server"), "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]
        self.process = subprocess.Popen(command, cwd=self.folder, stdout=subprocess.DEVNULL)
        _wait_for(lambda: self.ask("PING"), redis.ConnectionError)

    def kill(self):
        self.process.kill()
        self.process.wait()

    def ask(self, *command):
        with redis.Redis.from_url(self.url) as client:
            return client.execute_command(*command)
