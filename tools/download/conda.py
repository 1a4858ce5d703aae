"""Fetches Python for any platform from conda-forge."""

import json
import os
import subprocess
from pathlib import Path

from tools.download.targets import OLDEST_MACOS, PYTHON


def create(prefix: Path, platform: str = "") -> Path:
    """Creates an environment with Python and pip for `platform`, by default this computer's."""
    command = ["micromamba", "create", "--yes", "--quiet", "--prefix", str(prefix), "--no-pyc"]
    command += ["--override-channels", "--channel", "conda-forge", *(["--platform", platform] if platform else [])]
    subprocess.run(
        [*command, f"python={PYTHON}", "pip"], env=os.environ | {"CONDA_OVERRIDE_OSX": OLDEST_MACOS}, check=True
    )
    return prefix


def packages(prefix: Path) -> dict[str, Path]:
    """Each package's pristine folder. Installing writes the prefix into binaries, which breaks their signatures."""
    records = (json.loads(path.read_bytes()) for path in prefix.glob("conda-meta/*.json"))
    return {record["name"]: Path(record["extracted_package_dir"]) for record in records}
