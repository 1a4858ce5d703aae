"""Builds the downloads: a zip for each kind of laptop, with Python inside. `make dist` runs it, on Linux or macOS."""
