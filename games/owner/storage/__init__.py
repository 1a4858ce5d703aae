"""The database as a file on a disk: what can go wrong with it, backups, and restoring one."""
