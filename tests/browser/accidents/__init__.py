"""One module for each kind of accident. `test_accidents.py` collects them, to share a browser and a server."""
