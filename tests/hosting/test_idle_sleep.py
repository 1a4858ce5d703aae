"""The computer is kept from idle sleep while the server listens."""

import sys

import pytest

from tests.server import Server

# wakepy's own stand-in takes the place of the system's call.
TELLING_IF_AWAKE = """
import os, sys, wakepy
from werewolf.cli import commands, serve
os.environ["WAKEPY_FAKE_SUCCESS"] = "1"
welcome = serve.welcome
def tell(*where):
    print("Held:", [mode.active for mode in wakepy.global_modes() if mode.name == "keep.running"])
    return welcome(*where)
serve.welcome = tell
sys.exit(commands.main())
"""


@pytest.mark.slow
def test_the_server_holds_off_sleep_and_lets_the_screen_go_dark(tmp_path):
    with Server(tmp_path, program=[sys.executable, "-c", TELLING_IF_AWAKE]) as server:
        pass
    assert "Held: [True]" in server.log


@pytest.mark.slow
def test_it_starts_without_a_word_where_sleep_cannot_be_held_off(tmp_path):
    with Server(tmp_path, {"DBUS_SESSION_BUS_ADDRESS": f"unix:path={tmp_path / 'no-bus'}"}) as server:
        pass
    assert not any(word in server.log.lower() for word in ("wakepy", "warning", "traceback"))
