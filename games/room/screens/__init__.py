"""From the engine's views to HTML. A screen is a layout and its regions, each pushed only when it changes."""
