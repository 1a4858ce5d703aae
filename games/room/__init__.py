"""The core: rooms, seats, games, clocks and screens. It imports no subject; `games/site.py` wires those in."""
