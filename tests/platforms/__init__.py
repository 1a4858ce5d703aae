"""Slow tests on other platforms and behind real proxies. `make platforms` runs them, and `make test` does not."""
