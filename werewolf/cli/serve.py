"""`werewolf serve`: prepares the database, says where to point the phones, and runs daphne."""

import errno
import io
import os
import socket
import sqlite3
from collections.abc import Callable
from ipaddress import ip_address

from daphne.endpoints import build_endpoint_description_strings
from daphne.server import Server
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import call_command
from django.core.management.base import SystemCheckError
from django.db import DatabaseError, connections
from filelock import FileLock
from wakepy import keep

from games.common import faults
from games.common.addresses import lan_addresses
from games.owner.storage import backups, copies
from werewolf.cli import console
from werewolf.cli.django_setup import set_up_django
from werewolf.cli.errors import CommandError
from werewolf.cli.storage_advice import advice_for
from werewolf.server import library_internals
from werewolf.server.single_process import claim_data_dir


def serve(host: str, port: int, public_url: str | None) -> None:
    address = listening_address(host or "0.0.0.0", port)
    load_settings(host, public_url)
    prepare()
    listen(address, port, ready=lambda: print(welcome(address, port), flush=True))


def listen(address: str, port: int, ready: Callable[[], None]) -> None:
    from werewolf.asgi import application

    endpoints = build_endpoint_description_strings(host=address, port=port)
    server = Server(application, endpoints=endpoints, ready_callable=ready)
    with keep.running(on_fail="pass"):  # Nobody touches the laptop during a game, so it would go to sleep.
        server.run()
    if server.abort_start:  # daphne returns quietly if the port was taken while we prepared.
        raise CommandError(f"cannot listen on port {port}.")


def listening_address(host: str, port: int) -> str:
    """Tries the port before anything is written, and gives the host as a numeric address."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        with socket.create_server((host.strip("[]"), port), family=family) as trial:
            return str(trial.getsockname()[0])
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise CommandError(f"port {port} is already in use. Stop what uses it, or choose another --port.") from None
        raise CommandError(f"cannot listen on {host}, port {port}: {error.strerror}.") from None


def load_settings(host: str, public_url: str | None) -> None:
    os.environ.update(WEREWOLF_DEBUG="", WEREWOLF_SERVE_HOST=host)
    set_up_django(public_url, failure="cannot start")


def prepare() -> None:
    from games.owner.storage.automatic import NoBackupError  # It imports models, which need Django set up.

    try:
        library_internals.require()
        claim_data_dir()
        call_command("check", stdout=io.StringIO())
        backups.clear_leftovers()
        with FileLock(settings.DATA_DIR / "migrate.lock"):
            call_command("migrate", interactive=False, verbosity=0)
    except (ImproperlyConfigured, SystemCheckError) as error:
        raise CommandError(error) from error
    except (DatabaseError, UnicodeDecodeError, NoBackupError, OSError) as failure:
        cause = _damage_behind(failure) or failure
        raise CommandError(f"cannot use the database: {cause}{advice_for(cause)}") from cause
    finally:
        connections.close_all()


def _damage_behind(failure: Exception) -> sqlite3.Error | None:
    """A damaged schema makes a migration fail in many ways, so the file is checked before the failure is named."""
    if not backups.are_kept() or faults.cause_of(failure) in (faults.FULL, faults.UNWRITABLE):
        return None
    try:
        copies.verify(backups.live_database())
    except sqlite3.Error as error:
        return error
    return None


def urls_for_phones(address: str, port: int) -> list[str]:
    if settings.PUBLIC_URL:
        return [settings.PUBLIC_URL + "/"]
    if ip_address(address).is_loopback:
        return []
    return [url_of(host, port) for host in (lan_addresses() if ip_address(address).is_unspecified else [address])]


def url_of(address: str, port: int) -> str:
    return f"http://[{address}]:{port}/" if ":" in address else f"http://{address}:{port}/"


def welcome(address: str, port: int) -> str:
    """The QR code and its address come last, since in a short window the first lines scroll away."""
    text = io.StringIO()
    print(f"数据目录 / Data: {settings.DATA_DIR}", file=text)
    print("换了网络或丢了法官页 / New network, or a lost judge's page: werewolf owner-link", file=text)
    print("按 Ctrl+C 停止 / Press Ctrl+C to stop", file=text)
    if urls := urls_for_phones(address, port):
        text.write(console.qr_code(urls[0]))
        print(f"扫码或打开 / Scan or open: {urls[0]}", file=text)
        for url in urls[1:]:
            print(f"打不开就试试 / Or try: {url}", file=text)
    else:
        local = url_of("localhost" if ip_address(address).is_unspecified else address, port)
        print(f"只有本机能打开 / Only this computer can open: {local}", file=text)
        print("要让手机加入，请连上 Wi-Fi，且不加 --host / For phones, join a Wi-Fi and leave out --host", file=text)
    return text.getvalue().rstrip("\n")
