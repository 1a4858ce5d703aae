"""What adapts daphne and Django to this product. Nothing here knows the game."""
