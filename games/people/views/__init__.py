"""The links that move something to a device, claims on a seat, and a device's record."""
