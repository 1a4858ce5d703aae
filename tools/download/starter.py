"""What a judge sees in the unzipped folder: the launcher to double-click, and a note in each language."""

import io
import shutil
import zipfile
from pathlib import Path

from tools.download.targets import PYTHON, Target

FILES = Path(__file__).with_name("files")
NOTES = {"en": "READ ME.txt", "zh": "使用说明.txt"}
DISTLIB = "site-packages/pip/_vendor/distlib"
WINDOWS_MAIN = "import sys\nfrom werewolf.cli.desktop import main\nsys.exit(main())\n"


def write(target: Target, packages: dict[str, Path], folder: Path) -> None:
    system = "windows" if target.is_windows else "mac"
    for language, name in NOTES.items():
        # The byte order mark tells Notepad and TextEdit that the note is UTF-8.
        note = (FILES / f"{system}.{language}.txt").read_text(encoding="utf-8")
        (folder / name).write_text(note, encoding="utf-8-sig", newline="\r\n" if target.is_windows else "\n")
    if target.is_windows:
        (folder / "Werewolf.exe").write_bytes(_windows_program(packages["pip"]))
        shutil.copy(packages["pip"] / DISTLIB / "LICENSE.txt", folder / "python/licences/distlib.txt")
    else:
        script = (FILES / "Werewolf.command").read_text(encoding="utf-8")
        command = folder / "Werewolf.command"
        command.write_text(script.replace("@PYTHON@", PYTHON).replace("@MACHINE@", target.machine), encoding="utf-8")
        command.chmod(0o755)


def _windows_program(pip: Path) -> bytes:
    """Builds the launcher that pip gives an installed command: an executable stub, a shebang line and a zip to run."""
    main = io.BytesIO()
    with zipfile.ZipFile(main, "w") as archive:
        archive.writestr("__main__.py", WINDOWS_MAIN)
    launcher = (pip / DISTLIB / "t64.exe").read_bytes()
    # -I keeps out any Python that the laptop already has.
    return launcher + b"#!<launcher_dir>\\python\\python.exe -I -X utf8\r\n" + main.getvalue()
