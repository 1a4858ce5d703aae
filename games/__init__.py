"""The game as one Django app, with a package for each subject. `site.py` wires them together."""
