"""Whoever runs the server: his page, his links for lost devices, backups and restores."""
