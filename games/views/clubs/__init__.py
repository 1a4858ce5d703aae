"""A club's pages, what it adds to its rooms, and the pages on which any game's points are read and amended."""
