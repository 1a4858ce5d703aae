"""Leaving once the cards are dealt, by one's own wish or put out by the host, and giving up the seat afterwards."""
