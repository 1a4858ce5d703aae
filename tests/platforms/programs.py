"""Other programs that these tests run."""

import shutil
import socket
import subprocess
import time
from contextlib import contextmanager

import pytest

PATIENCE_SECONDS = 240


def need(*programs):
    if missing := [program for program in programs if not shutil.which(program)]:
        pytest.fail(f"Not installed: {', '.join(missing)}. See docs/download.md.")


def run(*command, **options):
    result = subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace", **options)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def wait_until(holds, explain):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not holds():
        assert time.monotonic() < deadline, explain()
        time.sleep(0.2)


def is_listening(port):
    with socket.socket() as caller:
        return caller.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def serving(command, port, log, **options):
    with log.open("ab") as output, subprocess.Popen(command, stdout=output, stderr=output, **options) as process:
        try:
            wait_until(lambda: process.poll() is not None or is_listening(port), log.read_text)
            assert process.poll() is None, log.read_text()
            yield
        finally:
            process.terminate()
