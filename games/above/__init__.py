"""The view from above (上帝视角): every card and night act, for spectators, players who are out, and a stream."""
