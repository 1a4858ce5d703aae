"""Clubs: organisers, rosters, seasons, standings, and drawing seats and tables."""
