import subprocess

import httpx
import pytest

from tests.server import Server, clean_environment


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    # cp1252 is what a pipe on an English Windows has.
    with Server(tmp_path_factory.mktemp("data"), {"PYTHONIOENCODING": "cp1252"}) as running:
        yield running


@pytest.fixture
def http(server):
    with httpx.Client(base_url=server.url, trust_env=False, timeout=30) as client:
        yield client


@pytest.fixture
def run(tmp_path, pytestconfig):
    """Runs a command to its end, with a data directory of its own."""

    def run(*command, **env):
        return subprocess.run(
            [str(part) for part in command],
            env=clean_environment(**{"WEREWOLF_DATA_DIR": tmp_path / "data", **env}),
            cwd=pytestconfig.rootpath,
            capture_output=True,
            encoding="utf-8",
            timeout=60,
        )

    return run
