import shutil
import subprocess
import sys
import venv
from pathlib import Path

import pytest


@pytest.fixture
def checkout(tmp_path, pytestconfig):
    """A folder whose environment claims to be installed."""
    for name in ("Makefile", "pyproject.toml"):
        shutil.copy(pytestconfig.rootpath / name, tmp_path)
    venv.create(tmp_path / ".venv", symlinks=True)
    (tmp_path / ".venv/installed").touch()
    return tmp_path


def planned(checkout):
    return subprocess.run(["make", "--dry-run", "run"], cwd=checkout, capture_output=True, text=True, check=True).stdout


def test_an_environment_that_never_got_its_pip_is_made_afresh(checkout):
    plan = planned(checkout)
    assert plan.index("-m venv --clear .venv") < plan.index("pip install")


def test_an_environment_whose_python_has_gone_is_made_afresh(checkout):
    (checkout / ".venv/bin/python").unlink()
    assert "-m venv --clear .venv" in planned(checkout)


def test_a_working_environment_is_left_alone(checkout):
    # Lending it this environment's pip is much quicker than installing one.
    (packages,) = checkout.glob(".venv/lib/*/site-packages")
    (packages / "lent.pth").write_text("\n".join(path for path in sys.path if Path(path, "pip").is_dir()))
    plan = planned(checkout)
    assert "werewolf serve" in plan
    assert "-m venv" not in plan
    assert "pip install" not in plan
