"""Helpers shared by all features: narration, names, form fields, rate limits, network addresses and refusals."""
