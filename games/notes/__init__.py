"""A player's private notes on each seat, and how his guesses turned out."""
