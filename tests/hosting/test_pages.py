import gzip
import itertools
import logging
import os
from urllib.parse import urljoin

import pytest
from django.db import OperationalError, connection
from django.templatetags.static import static

from tests.server import free_port
from tests.static_files import linked_by, with_imports

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(("method", "url"), [("GET", "/healthz"), ("GET", "/no/such/page"), ("POST", "/language/")])
def test_pages_and_refusals_carry_the_strict_headers(method, url, http, server):
    headers = http.request(method, url).headers
    policy = dict(part.split(" ", 1) for part in headers["Content-Security-Policy"].split("; "))
    assert policy == {
        "default-src": "'self'",
        "img-src": "'self' data:",
        "media-src": "'self' blob:",
        "connect-src": f"'self' {server.ws_url}",
        "object-src": "'none'",
        "base-uri": "'none'",
        "form-action": "'self'",
        "frame-ancestors": "'none'",
    }
    assert headers["Cache-Control"] == "no-store"
    assert headers["Referrer-Policy"] == "same-origin"
    assert headers["X-Frame-Options"] == "DENY"


def test_an_https_page_may_open_only_a_secure_socket(client):
    assert "'self' wss://testserver;" in client.get("/healthz", secure=True)["Content-Security-Policy"]


def test_a_malformed_host_never_reaches_the_policy(client):
    response = client.get("/healthz", headers={"Host": "lan.test; script-src *"})
    assert response.status_code == 400
    assert "script-src" not in response.get("Content-Security-Policy", "")


@pytest.mark.parametrize(
    ("accepted", "language"),
    [(f"{code},en;q=0.8", "zh-hans") for code in ("zh", "zh-CN", "zh-TW", "zh-HK", "zh-Hant-TW", "zh-Hans-SG")]
    + [("", "zh-hans"), ("fr", "zh-hans"), ("en-GB,zh;q=0.8", "en"), ("fr,en;q=0.5", "en")],
)
def test_the_browser_picks_the_first_language(accepted, language, client):
    assert client.get("/healthz", headers={"Accept-Language": accepted})["Content-Language"] == language


def test_a_chosen_language_is_kept_for_years(client):
    cookie = client.post("/language/", {"language": "en"}).cookies["django_language"]
    assert cookie["max-age"] > 2 * 365 * 86400
    assert client.get("/healthz", headers={"Accept-Language": "zh-CN"})["Content-Language"] == "en"


def test_health_fails_without_the_database(client):
    def fail(*arguments):
        raise OperationalError("disk I/O error")

    with connection.execute_wrapper(fail):
        response = client.get("/healthz")
    assert (response.status_code, response.text) == (503, "database unavailable\n")


def test_health_fails_without_redis(client, settings):
    settings.REDIS_URL = f"redis://127.0.0.1:{free_port()}"
    settings.CACHES = {
        "default": {"BACKEND": "django.core.cache.backends.redis.RedisCache", "LOCATION": settings.REDIS_URL}
    }
    response = client.get("/healthz")
    assert (response.status_code, response.text) == (503, "redis unavailable\n")


def test_requests_leave_no_token_in_the_log(http, server):
    for url in ("/t/secret-token/", "/m/secret-token/"):
        http.get(url)
        http.post(url)
    assert "secret-token" not in server.log


def test_an_error_is_logged_without_the_token_in_its_path():
    error = ValueError("while serving '/m/secret-token/'")
    record = logging.makeLogRecord(
        {"msg": "Internal Server Error: %s", "args": ("/t/secret-token/",), "exc_info": (ValueError, error, None)}
    )
    (console,) = (handler for handler in logging.getLogger().handlers if handler.name == "console")
    text = console.format(record)
    assert "Internal Server Error: /t/***" in text
    assert "ValueError: while serving '/m/***'" in text


@pytest.fixture
def stylesheet(settings, tmp_path):
    settings.STATICFILES_DIRS = [tmp_path]
    path = tmp_path / "sample.css"
    path.write_bytes(b"p { color: red }" * 100)
    return path


def test_a_static_file_is_gzipped_for_those_who_accept_it(client, stylesheet):
    plain = client.get(static("sample.css"))
    packed = client.get(static("sample.css"), headers={"Accept-Encoding": "gzip, deflate"})
    assert plain.content == gzip.decompress(packed.content) == stylesheet.read_bytes()
    assert (packed["Content-Encoding"], packed["Content-Type"]) == ("gzip", "text/css")
    assert "Accept-Encoding" in packed["Vary"]


def test_only_the_url_of_the_present_content_is_cached(client, stylesheet):
    old = static("sample.css")
    assert "immutable" in client.get(old)["Cache-Control"]

    stylesheet.write_bytes(b"p { color: blue }")
    os.utime(stylesheet, (0, 0))

    assert static("sample.css") != old
    assert client.get(static("sample.css")).content == b"p { color: blue }"
    assert client.get(old)["Cache-Control"] == client.get("/static/sample.css")["Cache-Control"] == "no-cache"


def test_a_change_to_an_imported_module_changes_the_url_that_it_inherits(client, settings, tmp_path, monkeypatch):
    monkeypatch.setattr("werewolf.server.assets.monotonic", itertools.count().__next__)
    settings.STATICFILES_DIRS = [tmp_path]
    for name in ("notes/entry.js", "room/imported.js"):
        (tmp_path / name).parent.mkdir()
        (tmp_path / name).write_bytes(b"old")
    old = urljoin(static("notes/entry.js"), "../room/imported.js")
    assert old == static("room/imported.js")
    assert "immutable" in client.get(old)["Cache-Control"]

    (tmp_path / "room/imported.js").write_bytes(b"new")
    os.utime(tmp_path / "room/imported.js", (0, 0))

    new = urljoin(static("notes/entry.js"), "../room/imported.js")
    assert new != old
    assert client.get(new).content == b"new"
    assert client.get(old)["Cache-Control"] == "no-cache"


@pytest.mark.parametrize(
    ("name", "status"),
    [("missing.css", 404), ("django_htmx", 404), ("../manage.py", 400), ("scripts-0/../manage.py", 400)],
)
def test_only_static_files_are_served(name, status, client):
    assert client.get(f"/static/{name}").status_code == status


def test_htmx_and_any_pages_styles_and_scripts_leave_room_for_the_page_in_150_kb(http, settings):
    folder = settings.BASE_DIR / "templates"
    pages = {path: with_imports(linked_by(path)) | {"django_htmx/htmx-2.min.js"} for path in folder.rglob("*.html")}
    sizes = {
        name: http.get(static(name)).raise_for_status().num_bytes_downloaded for name in set().union(*pages.values())
    }
    assert {"common/base.css", "room/connection.js", "room/follow.js"} <= pages[folder / "room/page.html"]
    assert max(sum(sizes[name] for name in names) for names in pages.values()) < 100_000
