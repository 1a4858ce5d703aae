"""On every supported computer pip finds wheels alone, so that installing needs no compiler."""

import sys
import tomllib

import pytest

from tests.platforms.programs import run

LINUX = ["manylinux_2_34", "manylinux_2_28", "manylinux_2_27", "manylinux_2_26", "manylinux_2_17", "manylinux2014"]
COMPUTERS = {
    "windows": ["win_amd64"],
    "mac-apple-chip": ["macosx_11_0_arm64"],
    "mac-intel": ["macosx_11_0_x86_64"],
    "linux": [f"{tag}_x86_64" for tag in LINUX],
    "linux-arm": [f"{tag}_aarch64" for tag in LINUX],
}


@pytest.mark.parametrize("python", ["3.11", "3.13"])
@pytest.mark.parametrize("computer", COMPUTERS)
def test_the_dependencies_resolve_to_wheels(computer, python, tmp_path, pytestconfig):
    project = tomllib.loads((pytestconfig.rootpath / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    wanted = project["dependencies"] + (project["optional-dependencies"]["server"] if "linux" in computer else [])
    command = [sys.executable, "-m", "pip", "install", "--dry-run", "--only-binary", ":all:", "--target", tmp_path]
    command += ["--python-version", python, *(f"--platform={tag}" for tag in COMPUTERS[computer])]
    assert "daphne" in run(*command, *wanted).partition("Would install")[2]
