"""Points in any room, casual or a club's: results, awards, fouls, amendments and the scoreboard."""
