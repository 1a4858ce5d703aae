"""The core: rooms, seats, games, clocks and screens. It imports no feature package; `games/site.py` wires those in."""
