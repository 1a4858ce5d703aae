import sys

import pytest

from tests.server import Server

# The real server, with one job that pushes only once the event loop has stopped.
PUSHING_WHILE_STOPPED = """
import os, sys, time, django
os.environ["DJANGO_SETTINGS_MODULE"] = "werewolf.settings"
from daphne.server import twisted_loop
django.setup()
from games.room.live import background_jobs
from games.room.live import push
from werewolf.cli.commands import main

def tick():
    while twisted_loop.is_running():
        time.sleep(0.01)
    push.send("AAAAA", push.bare_message(1))
    print("The job has finished")

background_jobs.tick = tick
sys.exit(main())
"""


@pytest.mark.only_on("linux", "darwin")  # Windows has no signal that asks a process to stop.
@pytest.mark.slow
def test_a_server_that_is_stopped_while_a_job_pushes_exits(tmp_path):
    with Server(tmp_path, program=[sys.executable, "-c", PUSHING_WHILE_STOPPED]) as server:
        pass

    assert server.process.returncode == 0
    assert server.log.endswith("The job has finished\n")
