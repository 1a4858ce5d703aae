"""What opens over a room's screen on request. Each panel is a function that gives its template's context."""
