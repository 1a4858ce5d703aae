"""The scoreboard, the page of a game's points, and the judge's taps for fouls and the MVP."""
