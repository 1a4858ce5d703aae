"""The real settings, kept away from the developer's own games and environment."""

import atexit
import os
import shutil
import tempfile

for name in list(os.environ):
    if name.startswith("WEREWOLF_") or name in {"DATABASE_URL", "REDIS_URL"}:
        del os.environ[name]
os.environ["WEREWOLF_DATA_DIR"] = tempfile.mkdtemp(prefix="werewolf-tests-")
atexit.register(shutil.rmtree, os.environ["WEREWOLF_DATA_DIR"], ignore_errors=True)

from werewolf.settings import *  # noqa: E402, F403
from werewolf.settings import DATA_DIR, DATABASES  # noqa: E402

# A file, because an in-memory database has neither WAL nor the locking that threads meet in production.
DATABASES["default"]["TEST"] = {"NAME": str(DATA_DIR / "test.sqlite3")}
