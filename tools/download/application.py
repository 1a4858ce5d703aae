"""Puts the app and what it depends on into a target's Python."""

import shutil
import subprocess
from pathlib import Path

from tools.download.targets import PYTHON, Target

UNUSED = [
    "bin",
    "*.dist-info/direct_url.json",
    "django/contrib/admin",
    "django/contrib/admindocs",
    "django/contrib/gis",
    "twisted/**/test",
    "zope/**/tests",
]
LANGUAGES = {"en", "zh_Hans"}


def install(target: Target, wheel: Path, home: Path, own_python: Path) -> None:
    """`own_python` runs on this machine and has the target's version, which pip and the bytecode depend on."""
    library = home / target.library
    site = library / "site-packages"
    command = [str(own_python), "-m", "pip", "install", "--quiet", "--no-compile", "--root-user-action", "ignore"]
    command += ["--target", str(site), "--platform", target.wheel_platform, "--python-version", PYTHON]
    subprocess.run([*command, "--only-binary", ":all:", str(wheel)], check=True)
    _trim(site)
    # Without bytecode the first start is several times slower. A zip loses exact mtimes, hence `unchecked-hash`.
    compiling = [str(own_python), "-W", "ignore", "-m", "compileall", "-q", "--invalidation-mode", "unchecked-hash"]
    subprocess.run([*compiling, "-s", str(home), str(library)], check=True)


def _trim(site: Path) -> None:
    other_languages = [
        path for path in site.glob("django/**/locale/*/") if path.is_dir() and path.name not in LANGUAGES
    ]
    for path in [*other_languages, *(path for pattern in UNUSED for path in site.glob(pattern))]:
        if path.is_dir():
            shutil.rmtree(path)
        else:
            path.unlink(missing_ok=True)
