"""The recorded voice: which clips say a line, how long they take, and which device plays them."""
