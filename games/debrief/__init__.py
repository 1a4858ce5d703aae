"""A finished game retold: its debrief, its turning points and its shareable pictures."""
