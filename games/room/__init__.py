"""The core: a room, who sits in it, its game, its clocks and its screens. It imports no subject: see `site.py`."""
