"""Damages a test's own database file, as a failing disk would, and counts the rows that a restore brings back."""

import sqlite3
from contextlib import closing
from pathlib import Path

RELEASED = Path(__file__).parent / "databases/1.0.0.sqlite3"


def rows(database, table):
    with closing(sqlite3.connect(database)) as connection:
        return connection.execute(f"SELECT count(*) FROM {table}").fetchone()[0]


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


def flip_bit(database, text, at, bit):
    """Flips one bit in every copy of this text in a closed file. `at` counts bytes from the start of the text."""
    flipped = bytearray(text)
    flipped[at] ^= 1 << bit
    content = database.read_bytes()
    assert text in content
    database.write_bytes(content.replace(text, flipped))


# What one bit can do to a schema. The first two make SQLite's own message undecodable, and SQLite finds no fault
# with the others.
FLIPS = {
    "keyword": (b'CREATE TABLE "games_seat"', 8, 7),
    "function": (b'JSON_VALID("spares")', 6, 7),
    "column": (b'"judge_plays" bool', 2, 0),
    "column beyond UTF-8": (b'"judge_plays" bool', 2, 7),
    "type": (b'"judge_plays" bool', 15, 7),
    "foreign key": (b'REFERENCES "games_match"', 19, 1),
}
