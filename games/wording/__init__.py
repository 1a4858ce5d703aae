"""Turns the engine's data into sentences in the reader's language. Nothing here changes a room."""
