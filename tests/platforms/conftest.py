import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.platforms.programs import need


@pytest.fixture(scope="session")
def download(tmp_path_factory, pytestconfig):
    """Gives a target's zip, built now. With DOWNLOADS=dist, the zips that `make dist` wrote are tested instead."""
    folder = Path(os.environ.get("DOWNLOADS") or tmp_path_factory.mktemp("dist")).resolve()

    def zip_of(target):
        pattern = f"werewolf-*-{target.name}.zip"
        if not any(folder.glob(pattern)):
            need("micromamba")
            command = [sys.executable, "-m", "tools.download", target.name, "--output", folder]
            subprocess.run(command, cwd=pytestconfig.rootpath, check=True)
        return max(folder.glob(pattern), key=os.path.getmtime)

    return zip_of
