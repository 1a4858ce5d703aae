"""How long each step lasts, and when the server must act."""
