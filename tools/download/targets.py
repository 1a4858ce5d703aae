"""The laptops that get a download."""

from dataclasses import dataclass

PYTHON = "3.13"
OLDEST_MACOS = "11.0"


@dataclass(frozen=True)
class Target:
    name: str
    conda_platform: str
    machine: str

    @property
    def is_windows(self) -> bool:
        return self.conda_platform.startswith("win")

    @property
    def wheel_platform(self) -> str:
        return "win_amd64" if self.is_windows else f"macosx_{OLDEST_MACOS.replace('.', '_')}_{self.machine}"

    @property
    def library(self) -> str:
        """The standard library's folder."""
        return "Lib" if self.is_windows else f"lib/python{PYTHON}"


WINDOWS = Target("windows", "win-64", "AMD64")
APPLE_CHIP = Target("mac-apple-chip", "osx-arm64", "arm64")
INTEL_MAC = Target("mac-intel", "osx-64", "x86_64")
TARGETS = {target.name: target for target in (WINDOWS, APPLE_CHIP, INTEL_MAC)}
