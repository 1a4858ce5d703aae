"""The project around the game: settings, the ASGI application and the `werewolf` command."""

from games import moved  # noqa: F401 (importing it makes the released module paths work)
