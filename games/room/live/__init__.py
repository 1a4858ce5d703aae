"""Live updates: the room transaction that ends in a push, the WebSockets, and the background jobs."""
