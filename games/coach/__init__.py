"""Teaches a player who has said that he is new: three lessons, a line at each step, tips on his card, plain words."""
