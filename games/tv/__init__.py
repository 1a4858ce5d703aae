"""The page for a TV or projector, which shows only what is public."""
