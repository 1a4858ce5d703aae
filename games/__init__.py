"""The game as a Django app."""
