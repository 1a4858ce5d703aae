"""Short function views, one module a place."""
