"""Lays out a Python that runs from any folder, with only the parts that a server needs."""

import re
import shutil
from pathlib import Path

from tools.download.targets import PYTHON, Target

# Windows 10 ships ucrt. The app needs no GUI toolkit, terminal library or OpenMP runtime.
UNUSED_PACKAGES = {"ncurses", "readline", "tk", "ucrt", "vcomp14"}
UNUSED_MODULES = shutil.ignore_patterns(
    *("__pycache__", "config-*", "ensurepip", "idlelib", "pydoc_data", "site-packages", "test", "venv"),
    *("tkinter", "turtle*", "_tkinter*", "curses", "_curses*", "readline.*", "_test*", "_ctypes_test*", "xx*", "_xx*"),
    "_wmi.*",  # Without it `platform` reads the same facts directly, and no start waits for a Windows service.
)
LINKED_ON_MACOS = re.compile(rb"@rpath/([\w.+-]+\.dylib)\0")


def lay_out(target: Target, published: dict[str, Path], home: Path) -> None:
    packages = {name: folder for name, folder in published.items() if name not in UNUSED_PACKAGES}
    shutil.copytree(packages["python"] / target.library, home / target.library, ignore=UNUSED_MODULES)
    (_for_windows if target.is_windows else _for_macos)(packages, home)
    for name, folder in packages.items():
        if (licences := folder / "info/licenses").is_dir():
            shutil.copytree(licences, home / "licences" / name)


def _for_windows(packages: dict[str, Path], home: Path) -> None:
    shutil.copytree(packages["python"] / "DLLs", home / "DLLs", ignore=UNUSED_MODULES)
    shutil.copy(packages["python"] / "python.exe", home)
    # Outside a conda environment, Windows looks for libraries only beside the program.
    for folder in packages.values():
        for library in (*folder.glob("*.dll"), *folder.glob("Library/bin/*.dll")):
            shutil.copyfile(library, home / library.name)


def _for_macos(packages: dict[str, Path], home: Path) -> None:
    """Copies each library under the name that it is linked by, since not every unzipper restores symbolic links."""
    (home / "bin").mkdir()
    program = Path(shutil.copy(packages["python"] / f"bin/python{PYTHON}", home / "bin"))
    offered = {library.name: library for folder in packages.values() for library in folder.glob("lib/*.dylib")}
    unread = [program, *home.rglob("*.so")]
    while unread:
        for name in map(bytes.decode, LINKED_ON_MACOS.findall(unread.pop().read_bytes())):
            if not (copy := home / "lib" / name).exists():
                shutil.copy(offered[name], copy)
                unread.append(copy)
