"""The project around the game: settings, the ASGI application and the `werewolf` command."""
