"""Django's SQLite backend, with this process's writers waiting their turn on a lock.

A commit holds SQLite's write lock until the disk has synced. SQLite makes other writers sleep and retry, for up to
100 ms at a time, so a busy server leaves the lock idle and lets newer taps overtake. This relies on the backend's
private `_start_transaction_under_autocommit`, `_commit`, `_rollback` and `_close`.
"""

import threading

from django.db import OperationalError
from django.db.backends.sqlite3 import base

_turns: dict[str, threading.Lock] = {}  # One for each file, since a restore migrates a copy while games go on.


class DatabaseWrapper(base.DatabaseWrapper):
    turn: "threading.Lock | None" = None  # Held from BEGIN to the transaction's end.

    def _start_transaction_under_autocommit(self) -> None:
        turn = _turns.setdefault(str(self.settings_dict["NAME"]), threading.Lock())
        if not turn.acquire(timeout=self.settings_dict["OPTIONS"]["timeout"]):
            raise OperationalError("database is locked")
        self.turn = turn
        try:
            super()._start_transaction_under_autocommit()  # type: ignore[misc]
        except BaseException:
            self._end_turn()
            raise

    def _commit(self) -> None:
        super()._commit()  # type: ignore[misc]
        self._end_turn()  # A commit that fails is followed by a rollback.

    def _rollback(self) -> None:
        try:
            super()._rollback()  # type: ignore[misc]
        finally:
            self._end_turn()

    def _close(self) -> None:
        try:
            super()._close()  # type: ignore[misc]
        finally:
            self._end_turn()

    def _end_turn(self) -> None:
        turn, self.turn = self.turn, None
        if turn:
            turn.release()
