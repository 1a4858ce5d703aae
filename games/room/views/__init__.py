"""The room's page, its taps and its panels."""
