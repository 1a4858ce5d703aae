import io
import os
import socket
import sys

import httpx
import pytest
import segno

from tests.server import WEREWOLF, Server, free_port
from werewolf.cli import commands, serve


def assert_refused(result, reason):
    assert result.returncode != 0
    assert reason in result.stderr
    assert "Traceback" not in result.stderr


def serve_on(port):
    return [*WEREWOLF, "--host", "127.0.0.1", "--port", port]


@pytest.mark.parametrize("arguments", [[], ["--port", "9000"], ["--port=9000", "--data-dir", "games"]])
def test_no_command_means_serve(arguments):
    assert commands.parse(arguments) == commands.parse(["serve", *arguments])


@pytest.mark.parametrize("port", ["0", "65536", "http", "80.5"])
def test_a_bad_port_is_named(port, capsys):
    with pytest.raises(SystemExit):
        commands.parse(["--port", port])
    assert "a port is a number from 1 to 65535" in capsys.readouterr().err


def test_the_command_line_loads_no_framework_until_it_needs_one(run):
    loaded = run(sys.executable, "-c", "import sys, werewolf.cli.commands; print(*sys.modules)").stdout.split()
    assert "werewolf.cli.commands" in loaded
    assert not {"django", "daphne", "twisted"} & set(loaded)


def test_a_busy_port_is_a_clear_error(run):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert_refused(run(*serve_on(port)), f"port {port} is already in use")


@pytest.mark.slow
def test_a_second_process_without_redis_is_refused(server, run):
    assert_refused(run(*serve_on(free_port()), "--data-dir", server.data_dir), "another server is already running")


@pytest.mark.slow
def test_a_public_url_without_a_scheme_is_a_clear_error(run):
    assert_refused(run(*serve_on(free_port()), "--public-url", "club.example"), "the public URL must look like")


@pytest.mark.slow
def test_a_damaged_database_is_a_clear_error_and_is_left_alone(run, tmp_path):
    database = tmp_path / "werewolf.sqlite3"
    database.write_bytes(b"not a database" * 100)
    assert_refused(run(*serve_on(free_port()), "--data-dir", tmp_path), "cannot use the database")
    assert database.read_bytes() == b"not a database" * 100


@pytest.mark.slow
def test_a_killed_server_restarts_with_the_same_private_key_and_stops_cleanly(tmp_path):
    key = tmp_path / "secret-key"
    with Server(tmp_path, {"WEREWOLF_DEBUG": "1"}) as server:
        first = key.read_text()
        server.kill()
        server.start()
        missing = httpx.get(f"{server.url}/static/no-such.css", trust_env=False)

    assert len(first) >= 50
    assert key.read_text() == first
    assert missing.status_code == 404
    assert "DEBUG" not in missing.text
    assert "Traceback" not in server.log
    if os.name == "posix":
        assert key.stat().st_mode & 0o777 == 0o600
        assert server.process.returncode == 0


def test_the_welcome_survives_a_pipe_with_a_legacy_encoding(server):
    assert f"只有本机能打开 / Only this computer can open: {server.url}/" in server.log


def qr_code(url):
    text = io.StringIO()
    segno.make_qr(url).terminal(out=text, compact=True, border=2)
    return text.getvalue()


@pytest.mark.parametrize(
    ("address", "public_url", "urls"),
    [
        ("0.0.0.0", "", ["http://192.168.1.5:8000/", "http://10.0.0.2:8000/"]),
        ("10.0.0.2", "", ["http://10.0.0.2:8000/"]),
        ("fd00::2", "", ["http://[fd00::2]:8000/"]),
        ("127.0.0.1", "https://club.example", ["https://club.example/"]),
    ],
)
def test_the_welcome_lists_the_addresses_with_a_qr_code_of_the_best(address, public_url, urls, settings, monkeypatch):
    monkeypatch.setattr(serve, "lan_addresses", lambda: ["192.168.1.5", "10.0.0.2"])
    settings.PUBLIC_URL = public_url
    text = serve.welcome(address, 8000)
    assert qr_code(urls[0]) in text
    assert [word for word in text.split() if word.startswith("http")] == urls


@pytest.mark.parametrize("address", ["127.0.0.1", "0.0.0.0"])
def test_there_is_no_qr_code_when_no_phone_could_use_it(address, monkeypatch):
    monkeypatch.setattr(serve, "lan_addresses", list)
    text = serve.welcome(address, 8000)
    assert "只有本机能打开" in text
    assert "█" not in text


class PlainDaphne(Server):
    def command(self):
        return [sys.executable, "-m", "daphne", "-v", "0", "-p", str(self.port), "werewolf.asgi:application"]


class Runserver(Server):
    def command(self):
        return [sys.executable, "manage.py", "runserver", "--noreload", f"127.0.0.1:{self.port}"]


@pytest.mark.parametrize("launcher", [PlainDaphne, Runserver])
@pytest.mark.slow
def test_other_launchers_serve_files_and_limit_bodies_alike(launcher, tmp_path, run, pytestconfig):
    assert run(sys.executable, "manage.py", "migrate").returncode == 0
    with (
        launcher(tmp_path / "data", cwd=pytestconfig.rootpath) as server,
        httpx.Client(base_url=server.url, trust_env=False) as http,
    ):
        assert http.get("/static/django_htmx/htmx-2.min.js").headers["Content-Encoding"] == "gzip"
        assert http.post("/language/", content=bytes(2 * 1024**2)).status_code == 413
        assert http.get("/t/secret-token/no/such/page").status_code == 404
    assert "secret-token" not in server.log
