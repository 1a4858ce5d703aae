"""The rules, in plain Python: no Django, no event loop, no clock and no global randomness."""
