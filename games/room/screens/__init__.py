"""Renders the engine's views as HTML. A screen is a layout and its regions, each pushed only when it changes."""
