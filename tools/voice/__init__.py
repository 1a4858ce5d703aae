"""Renders the recorded voice and checks it by speech recognition. `make voice` runs it."""
