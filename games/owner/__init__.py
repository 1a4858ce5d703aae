"""The server's owner: his page, his links that replace lost devices, and backups and restores."""
