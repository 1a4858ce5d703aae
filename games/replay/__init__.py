"""A finished game shown step by step: to the whole table from the room's page, or alone from the debrief."""
