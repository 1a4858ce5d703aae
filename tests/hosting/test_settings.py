import sqlite3
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from importlib.metadata import requires

import httpx
import ifaddr
import pytest
from django.core.cache import cache
from django.db import connection, transaction
from packaging.requirements import Requirement

from games.common.addresses import client_address, lan_addresses
from tests.server import Server
from werewolf import environment

MANAGE = [sys.executable, "manage.py"]
HTTPS = {"WEREWOLF_PUBLIC_URL": "https://club.example"}


@pytest.mark.slow
def test_the_deployment_check_is_clean_behind_https(run):
    result = run(*MANAGE, "check", "--deploy", "--fail-level", "WARNING", **HTTPS)
    assert result.returncode == 0, result.stderr


@pytest.mark.slow
def test_behind_https_only_the_public_host_is_served_and_only_securely(tmp_path):
    proxied = {"Host": "club.example", "X-Forwarded-Proto": "https"}
    with Server(tmp_path, HTTPS) as server, httpx.Client(base_url=server.url, trust_env=False) as http:
        secure = http.get("/healthz", headers=proxied)
        assert http.get("/healthz", headers=proxied | {"Host": "other.example"}).status_code == 400
        assert http.get("/language/").headers["Location"] == "https://club.example/language/"
    assert secure.headers["Strict-Transport-Security"] == "max-age=31536000"  # For this host alone, and no preload.
    assert "wss://club.example;" in secure.headers["Content-Security-Policy"]


@pytest.mark.slow
def test_a_database_url_without_redis_is_warned_of(run, tmp_path):
    assert "werewolf.W001" in run(*MANAGE, "check", DATABASE_URL=f"sqlite:///{tmp_path / 'other'}").stderr


def test_a_given_secret_key_is_used_and_not_stored(run, tmp_path):
    script = "from werewolf.settings import SECRET_KEY; print(SECRET_KEY)"
    assert run(sys.executable, "-c", script, WEREWOLF_SECRET_KEY="given").stdout == "given\n"
    assert not (tmp_path / "data/secret-key").exists()


def test_processes_that_start_together_agree_on_the_key(tmp_path):
    with ThreadPoolExecutor(8) as pool:
        assert len(set(pool.map(environment.kept_secret_key, [tmp_path] * 8))) == 1


@pytest.mark.parametrize(
    ("typed", "url"),
    [
        (" HTTPS://Club.Example:443/ ", "https://club.example"),
        ("http://192.168.1.5:9000", "http://192.168.1.5:9000"),
        ("", ""),
    ],
)
def test_the_public_url_is_written_as_browsers_write_an_origin(typed, url):
    assert environment.public_url(typed) == url


@pytest.mark.parametrize("typed", ["club.example", "ftp://club.example", "https://", "https://club.example/wolf"])
def test_a_public_url_that_cannot_work_is_refused(typed):
    with pytest.raises(ValueError, match="must look like"):
        environment.public_url(typed)


@pytest.mark.django_db(transaction=True)
def test_simultaneous_transactions_that_read_before_writing_all_land():
    def vote(_):
        with closing(connection), transaction.atomic(), connection.cursor() as cursor:
            (count,) = cursor.execute("SELECT count(*) FROM ballots").fetchone()
            cursor.execute("INSERT INTO ballots VALUES (%s)", [count])
        return count

    with connection.cursor() as cursor, ThreadPoolExecutor(12) as pool:
        assert cursor.execute("PRAGMA journal_mode").fetchone() == ("wal",)
        cursor.execute("CREATE TABLE ballots (number)")
        try:
            assert sorted(pool.map(vote, range(120))) == list(range(120))
        finally:
            cursor.execute("DROP TABLE ballots")


def test_a_commit_outlives_a_process_that_dies_without_closing_anything(run, tmp_path):
    script = (
        "import os; from django.db import connection; "
        "connection.cursor().execute('CREATE TABLE taps AS SELECT 7'); os._exit(9)"
    )
    assert run(*MANAGE, "shell", "--command", script).returncode == 9
    with closing(sqlite3.connect(tmp_path / "data/werewolf.sqlite3")) as database:
        assert database.execute("SELECT * FROM taps").fetchall() == [(7,)]


@pytest.mark.django_db
def test_a_commit_waits_for_the_disk_itself():
    full = 2
    with connection.cursor() as cursor:
        assert cursor.execute("PRAGMA synchronous").fetchone() == (full,)
        assert cursor.execute("PRAGMA fullfsync").fetchone() == (True,)


@pytest.mark.slow
def test_old_names_of_time_zones_work_on_a_system_with_no_zones(run):
    """Browsers still report these names, and Debian keeps them in a package that the Docker image lacks."""
    script = (
        "from datetime import datetime; from zoneinfo import ZoneInfo; from games.clubs.forms import time_zone_called; "
        "print(*(ZoneInfo(time_zone_called(name)).utcoffset(datetime(2026, 1, 1)) "
        "for name in ('Asia/Saigon', 'Asia/Calcutta')))"
    )
    result = run(*MANAGE, "shell", "--no-imports", "--command", script, PYTHONTZPATH="")
    assert result.stdout.split() == ["7:00:00", "5:30:00"], result.stderr
    assert any(need.name == "tzdata" and not need.marker for need in map(Requirement, requires("werewolf")))


def test_the_cache_holds_the_presence_of_five_thousand_phones():
    present = {f"presence:{number}": True for number in range(5000)}
    cache.set_many(present)
    assert cache.get_many(present) == present


def test_the_wifi_address_comes_first_and_unreachable_ones_not_at_all(monkeypatch):
    adapters = [
        ("lo", "127.0.0.1"),
        ("docker0", "172.17.0.1"),
        ("VirtualBox Host-Only Ethernet Adapter", "192.168.56.1"),
        ("eth1", "169.254.3.4"),
        ("eth0", "10.1.2.3"),
        ("wlan0", ("fe80::1", 0, 2)),
        ("wlan0", "192.168.1.5"),
    ]
    found = [ifaddr.Adapter(name, name, [ifaddr.IP(address, 24, name)]) for name, address in adapters]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)
    assert lan_addresses() == ["192.168.1.5", "10.1.2.3", "192.168.56.1", "172.17.0.1"]


@pytest.mark.parametrize(
    ("trusted", "forwarded", "address"),
    [(False, "192.0.2.1", "127.0.0.1"), (True, "192.0.2.1, 192.0.2.2", "192.0.2.2"), (True, "", "127.0.0.1")],
)
def test_only_what_a_trusted_proxy_saw_counts_as_the_client(trusted, forwarded, address, rf, settings):
    settings.TRUST_X_FORWARDED_FOR = trusted
    assert client_address(rf.get("/", headers={"X-Forwarded-For": forwarded})) == address
