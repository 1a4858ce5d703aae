"""A library release that drops a part which the server relies on stops it at start-up."""

import sys
from inspect import isfunction

import pytest

from tests.server import free_port
from werewolf.server.body_limit import LimitedRequest
from werewolf.server.connection_limit import LastRequest, LimitedFactory
from werewolf.server.library_internals import RELIED_ON

WITHOUT_A_METHOD = "import daphne.server, twisted.web.http; del twisted.web.http.Request.gotLength"
REFUSAL = "has no daphne.http_protocol.WebRequest.gotLength"


@pytest.mark.slow
def test_serve_names_the_missing_method_before_it_touches_the_database(run, tmp_path):
    program = f"{WITHOUT_A_METHOD}; import werewolf.__main__"

    result = run(sys.executable, "-c", program, "serve", "--host", "127.0.0.1", "--port", free_port())

    assert result.returncode == 1
    assert REFUSAL in result.stderr
    assert "Traceback" not in result.stderr
    assert not list(tmp_path.rglob("*.sqlite3"))


@pytest.mark.slow
def test_the_application_does_not_load_under_a_bare_daphne_either(run):
    result = run(sys.executable, "-c", f"{WITHOUT_A_METHOD}; import werewolf.asgi")

    assert result.returncode == 1
    assert REFUSAL in result.stderr


@pytest.mark.parametrize("subclass", [LimitedRequest, LastRequest, LimitedFactory])
def test_every_overridden_method_is_checked(subclass):
    checked = {name.rpartition(".")[2] for names in RELIED_ON.values() for name in names}
    methods = {name for name, value in vars(subclass).items() if isfunction(value) and not name.startswith("__")}
    overridden = {name for name in methods if hasattr(subclass.__base__, name)}

    assert overridden
    assert overridden <= checked
