"""Keeps every open page current: the transaction that ends in a push, the sockets, and the background jobs."""
