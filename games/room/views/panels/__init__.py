"""Panels, which open over a room's screen on request. Each is a function that returns its template's context."""
