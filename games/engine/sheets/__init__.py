"""Game sheets: reading one, playing it, reporting on it, and writing one from a finished game."""

from .export import export
from .reading import SheetError, read
from .replay import replay
from .report import report

__all__ = ["SheetError", "export", "read", "replay", "report"]
