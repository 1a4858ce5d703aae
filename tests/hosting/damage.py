"""Damages a test's own database file, as a failing disk would."""

import sqlite3
from contextlib import closing


def overwrite_table(database, table):
    """Fills the table's first page with noise. A server that is running on the file then reads it afresh."""
    with closing(sqlite3.connect(database, timeout=20, isolation_level=None)) as connection:
        [page] = connection.execute("SELECT rootpage FROM sqlite_master WHERE name = ?", [table]).fetchone()
        [size] = connection.execute("PRAGMA page_size").fetchone()
        # With the write lock held no newer copy of the page can reach the log, and a commit then empties every cache.
        while True:
            connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
            connection.execute("BEGIN IMMEDIATE")
            log = database.with_name(f"{database.name}-wal")
            if not log.exists() or not log.stat().st_size:
                break
            connection.execute("ROLLBACK")
        with database.open("r+b") as file:
            file.seek((page - 1) * size)
            file.write(b"\xa5" * size)
        connection.executescript("PRAGMA user_version=1")
