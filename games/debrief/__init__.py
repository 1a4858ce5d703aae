"""A finished game retold: its debrief, its turning points and the pictures to take home."""
