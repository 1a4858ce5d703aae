"""Games with bots: opening one, the bots' turns and speeches, and a judge's rehearsal."""
