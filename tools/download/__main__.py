"""`python -m tools.download [TARGET...]` writes the zips into dist/."""

import argparse
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from tools.download import application, conda, runtime, starter
from tools.download.targets import TARGETS, Target

ROOT = Path(__file__).resolve().parents[2]


def build_wheel(work: Path) -> Path:
    command = [sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", str(work)]
    subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.DEVNULL)
    return next(work.glob("*.whl"))


def build(target: Target, wheel: Path, own_python: Path, work: Path, output: Path) -> Path:
    version = wheel.name.split("-")[1]
    folder = work / f"werewolf-{version}-{target.name}"
    packages = conda.packages(conda.create(work / target.conda_platform, target.conda_platform))
    runtime.lay_out(target, packages, folder / "python")
    application.install(target, wheel, folder / "python", own_python)
    starter.write(target, packages, folder)
    shutil.copy(ROOT / "LICENSE", folder / "python/licences/werewolf.txt")
    return Path(shutil.make_archive(str(output / folder.name), "zip", work, folder.name))


def main() -> None:
    parser = argparse.ArgumentParser(prog="make dist", description=__doc__)
    parser.add_argument("targets", nargs="*", metavar="TARGET", help=f"{', '.join(TARGETS)} (default: all)")
    parser.add_argument("--output", type=Path, default=ROOT / "dist")
    options = parser.parse_args()
    if unknown := set(options.targets) - set(TARGETS):
        parser.error(f"there is no target {min(unknown)}. Choose from {', '.join(TARGETS)}.")
    if not shutil.which("micromamba"):
        parser.error("micromamba must be on the PATH, to fetch each platform's Python. See docs/download.md.")
    with tempfile.TemporaryDirectory() as temporary:
        work = Path(temporary)
        wheel, own_python = build_wheel(work), conda.create(work / "own") / "bin/python"
        for name in dict.fromkeys(options.targets or TARGETS):
            archive = build(TARGETS[name], wheel, own_python, work, options.output.resolve())
            print(f"{archive}  {archive.stat().st_size / 1e6:.0f} MB", flush=True)


if __name__ == "__main__":
    main()
