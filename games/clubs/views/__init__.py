"""A club's pages, and what it adds to its rooms."""
