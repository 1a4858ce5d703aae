"""Installed in a clean environment, far from the checkout, it serves a whole game."""

import os
import shutil
import subprocess
import sys
import venv

import pytest

from tests import markup
from tests.client import Table
from tests.server import Server, clean_environment

pytestmark = pytest.mark.needs_programs  # git, and a package index.


def run(*command, cwd):
    result = subprocess.run(command, cwd=cwd, env=clean_environment(), capture_output=True, encoding="utf-8")
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


@pytest.fixture
def repository(tmp_path, pytestconfig):
    """The working tree as if committed now, with nothing that git ignores, such as compiled translations."""
    root, copy = pytestconfig.rootpath, tmp_path / "repository"
    for name in run("git", "ls-files", "--cached", "--others", "--exclude-standard", "-z", cwd=root).split("\0"):
        if (root / name).is_file():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(root / name, copy / name)
    run("git", "init", cwd=copy)
    run("git", "add", ".", cwd=copy)
    identity = ["-c", "user.name=Test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false"]
    run("git", *identity, "commit", "--message", "Everything", cwd=copy)
    return copy


def wheel(repository):
    """Built from the source archive, as a release is."""
    run(sys.executable, "-m", "build", "--no-isolation", cwd=repository)
    return next(repository.glob("dist/*.whl"))


def git_url(repository):
    return f"git+{repository.as_uri()}"


@pytest.fixture(params=[wheel, pytest.param(git_url, marks=pytest.mark.soak)])
def installed(request, repository, tmp_path):
    """The `werewolf` command of an environment that holds only this package and what it depends on."""
    home = tmp_path / "狼人杀 home"
    venv.create(home, symlinks=os.name != "nt")
    scripts = home / ("Scripts" if os.name == "nt" else "bin")
    python = shutil.which("python", path=scripts)
    run(sys.executable, "-m", "pip", "--python", python, "install", "--no-compile", request.param(repository), cwd=home)
    repository.rename(tmp_path / "gone")
    return shutil.which("werewolf", path=scripts)


async def test_an_installed_copy_serves_a_game_with_styles_and_chinese(installed, tmp_path):
    with Server(tmp_path / "数据", {"PYTHONPATH": ""}, program=[installed], cwd=tmp_path) as server:
        async with Table(server.port, board="beginners") as table:
            phone = table.phones[0]
            page = (await phone.get(table.room)).text
            assets = [url for name in ("href", "src") for url in markup.values(page, name, f"[{name}^='/static/']")]
            responses = [await phone.get(asset) for asset in assets]
            assert {response.status for response in responses} == {200}
            assert {"text/css", "image/svg+xml"} < {response.headers["content-type"] for response in responses}
            assert any("htmx" in asset for asset in assets)

            await table.play()

            assert "狼人" in phone.regions["revealed"]
            debrief = await phone.get(markup.value(phone.regions["onward"], "href", ".main"))
            assert "预言家" in debrief.text
    assert "Traceback" not in server.log
