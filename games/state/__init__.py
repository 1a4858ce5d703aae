"""Reading a room as it stands: its rows, its live game, its log, and who is asking."""
