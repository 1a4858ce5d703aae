"""What a double click on the download runs: it serves on a free port, and opens the browser on the owner's page."""

import errno
import io
import socket
import sys
import threading
import traceback
import webbrowser
from contextlib import suppress
from pathlib import Path

from django.conf import settings
from filelock import FileLock, Timeout

from games.owner import sign_in
from werewolf import environment
from werewolf.cli import console
from werewolf.cli.errors import CommandError
from werewolf.cli.system_language import gettext

PORTS = range(8000, 9000)
# Windows and macOS let two programs share a port if one names an address, and `localhost` could then reach the other.
ADDRESSES_TO_TRY = ("0.0.0.0", "127.0.0.1", "::", "::1")


def main() -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", line_buffering=True)
    console.keep_running_when_clicked()
    print(gettext("Werewolf is starting. The first time can take half a minute."))
    try:
        start(environment.data_dir())
    except KeyboardInterrupt:
        return 0
    except Exception as error:  # The window closes when this process ends, and would take any message with it.
        if not isinstance(error, CommandError | OSError):
            traceback.print_exc()
        print(gettext("Werewolf could not start. The reason, for whoever helps you: {reason}").format(reason=error))
        print(gettext("Your games are kept in {folder}").format(folder=environment.data_dir()))
        wait_for_enter()
        return 1
    return 0


def start(data_dir: Path) -> None:
    from werewolf.cli import recovery, serve  # This takes seconds, so it comes after the first message.

    data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
    port_file = data_dir / "port"
    # `starting` is held until the server listens. A second launch waits for it, and so reads the port that is in use.
    starting, running = FileLock(data_dir / "starting.lock"), FileLock(data_dir / "running.lock")
    with starting:
        try:
            running.acquire(blocking=False)
        except Timeout:
            starting.release()
            serve.load_settings("", None)
            print(gettext("Werewolf is already running in another window."))
            if not open_page(last_port(port_file)):
                wait_for_enter()
            return
        port = free_port(last_port(port_file))
        with suppress(OSError):  # On a full disk the server still starts, and the owner's page explains.
            remember(port_file, port)
        serve.load_settings("", None)
        recovery.prepare_or_offer_backup()

        def ready() -> None:
            starting.release()
            print(welcome(serve.urls_for_phones("0.0.0.0", port)))
            threading.Thread(target=open_page, args=[port], daemon=True).start()  # Opening a browser can block.

        serve.listen("0.0.0.0", port, ready)


def last_port(port_file: Path) -> int:
    """The port of the previous run. It is preferred, because pages that are still open reconnect to it."""
    with suppress(OSError, ValueError):
        if 0 < (port := int(port_file.read_text())) < 65536:
            return port
    return PORTS[0]


def remember(port_file: Path, port: int) -> None:
    if not port_file.exists() or port_file.read_bytes() != b"%d" % port:
        port_file.write_bytes(b"%d" % port)


def free_port(preferred: int) -> int:
    for port in (preferred, *PORTS):
        if not any(is_held(address, port) for address in ADDRESSES_TO_TRY):
            return port
    raise CommandError(f"no port from {PORTS[0]} to {PORTS[-1]} is free.")


def is_held(address: str, port: int) -> bool:
    """Whether the port is in use or reserved. Windows reserves ranges for Hyper-V, and denies access to them."""
    try:
        socket.create_server((address, port), family=socket.AF_INET6 if ":" in address else socket.AF_INET).close()
    except OSError as error:  # Any other error means that this computer has no such address, as with IPv6 off.
        return isinstance(error, PermissionError) or error.errno == errno.EADDRINUSE
    return False


def welcome(urls: list[str]) -> str:
    where = (
        gettext("Phones on the same Wi-Fi can open {url}").format(url=urls[0])
        if urls
        else gettext("This computer is on no network yet. Join a Wi-Fi or a phone's hotspot.")
    )
    lines = [
        gettext("Werewolf is running, and its page is opening in your browser."),
        where,
        gettext("Keep this window open while you play. Closing it stops the game, and nothing is lost."),
        gettext("Your games are kept in {folder}").format(folder=settings.DATA_DIR),
    ]
    return "\n" + "\n".join(lines)


def open_page(port: int) -> bool:
    link = sign_in.link(settings.PUBLIC_URL or f"http://localhost:{port}")
    if not (has_opened := webbrowser.open(link)):
        print(gettext("No browser opened. Type this into one, and keep it to yourself: {link}").format(link=link))
    return has_opened


def wait_for_enter() -> None:
    with suppress(EOFError, KeyboardInterrupt):
        input(gettext("Press Enter to close this window."))


if __name__ == "__main__":
    sys.exit(main())
