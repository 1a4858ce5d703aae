"""Clubs, with their rosters, seasons and standings, and the scoring that turns any room's results into points."""
