"""The game as a Django app."""

from games import moved  # noqa: F401 (importing it makes the released module paths work)
