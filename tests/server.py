"""The real `werewolf serve` in a process of its own, on a free loopback port."""

import os
import socket
import subprocess
import sys
import time
from pathlib import Path

import httpx

WEREWOLF = [sys.executable, "-m", "werewolf"]
SECONDS_TO_START = 60


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def clean_environment(**extra):
    """This process's environment without anything that configures the app.

    The hash seed goes too: a restarted server orders its sets differently, and must still replay its games.
    """
    ours = ("WEREWOLF_", "DJANGO_", "DATABASE_URL", "REDIS_URL", "PYTHONHASHSEED")
    inherited = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
    return inherited | {name: str(value) for name, value in extra.items()}


class Server:
    """Use as `with Server(tmp_path) as server:`. After `kill()` or `stop()`, `start()` reuses the port and data."""

    def __init__(self, data_dir, env=None, *, program=WEREWOLF, cwd=None):
        self.data_dir = Path(data_dir)
        self.env = env or {}
        self.program = program
        self.cwd = cwd
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.ws_url = f"ws://127.0.0.1:{self.port}"
        self.log_path = self.data_dir / f"server-{self.port}.log"
        self.process = None

    def __enter__(self):
        return self.start()

    def __exit__(self, *error):
        self.stop()

    @property
    def log(self):
        """All that it has printed, over every start."""
        return self.log_path.read_text(encoding="utf-8", errors="replace")

    def command(self):
        return [*self.program, "serve", "--host", "127.0.0.1", "--port", str(self.port)]

    def start(self):
        self.data_dir.mkdir(parents=True, exist_ok=True)
        env = clean_environment(WEREWOLF_DATA_DIR=self.data_dir, **self.env)
        with self.log_path.open("ab") as log:
            self.process = subprocess.Popen(self.command(), env=env, cwd=self.cwd, stdout=log, stderr=log)
        deadline = time.monotonic() + SECONDS_TO_START
        with httpx.Client(trust_env=False, verify=False) as client:
            while self.process.poll() is None and time.monotonic() < deadline:
                try:
                    if client.get(f"{self.url}/healthz").is_success:
                        return self
                except httpx.TransportError:
                    pass
                time.sleep(0.05)
        self.kill()
        raise RuntimeError(f"The server did not start:\n{self.log}")

    def kill(self):
        """SIGKILL: the process gets no chance to save anything."""
        self.process.kill()
        self.process.wait()

    def stop(self):
        self.process.terminate()
        try:
            self.process.wait(timeout=10)
        except subprocess.TimeoutExpired:
            self.kill()

    def restart(self):
        self.stop()
        return self.start()
