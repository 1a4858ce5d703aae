"""Facts about the network: this computer's addresses, limits on callers, and whether Redis is reachable."""
