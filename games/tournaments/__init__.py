"""A club's tournaments, which its pages call events: check-in, draws, cuts and the wall."""
