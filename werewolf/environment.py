"""Reads the server's configuration from environment variables and the data directory. Imports no Django."""

import os
import secrets
from pathlib import Path
from urllib.parse import urlsplit

from filelock import FileLock
from platformdirs import user_data_path

DATABASE_NAME = "werewolf.sqlite3"
DEFAULT_PORTS = {"http": 80, "https": 443}


def data_dir() -> Path:
    chosen = os.environ.get("WEREWOLF_DATA_DIR")
    return Path(chosen).expanduser().resolve() if chosen else user_data_path("werewolf", appauthor=False)


def flag(name: str) -> bool:
    return os.environ.get(name, "").strip().lower() in {"1", "true", "yes", "on"}


def public_url(text: str) -> str:
    """The URL as a browser writes its origin: lower case, with no default port and no trailing slash."""
    if not text.strip():
        return ""
    url = urlsplit(text.strip().lower())
    if url.scheme not in DEFAULT_PORTS or not url.hostname or url.path.strip("/") or url.query or url.username:
        raise ValueError(f"the public URL must look like https://werewolf.example.org, with no path, not {text!r}")
    host = url.netloc.removesuffix(f":{url.port}") if url.port == DEFAULT_PORTS[url.scheme] else url.netloc
    return f"{url.scheme}://{host}"


def kept_secret_key(directory: Path) -> str:
    path = directory / "secret-key"
    # Processes that start together must all end up with the same key.
    with FileLock(directory / "secret-key.lock"):
        if not path.exists():
            path.touch(mode=0o600)
        if not path.stat().st_size:
            path.write_text(secrets.token_urlsafe(50), encoding="ascii")
        return path.read_text(encoding="ascii").strip()
