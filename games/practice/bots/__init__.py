"""What a bot believes, says and does. It is plain Python, and sees only one seat's view of the game."""
