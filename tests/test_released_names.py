"""A program written against release 1.0.0 still finds what it imported.

`released_names.txt` lists each module of that release, less the private speed-ups that have since been deleted.
Indented under a module is what it offered, with the names of the arguments. Nothing offered may leave that list.
"""

import inspect
import subprocess
import sys
from importlib import import_module
from operator import attrgetter
from pathlib import Path

import pytest

from games.moved import MOVED
from tests.server import clean_environment


def released():
    modules = {}
    for line in Path(__file__).with_name("released_names.txt").read_text(encoding="utf-8").splitlines():
        if line.startswith(" "):
            modules[next(reversed(modules))].append(line.strip())
        else:
            modules[line] = []
    return modules


RELEASED = released()


def test_every_released_module_imports_in_a_fresh_process(tmp_path):
    """In a process of its own, because importing the ASGI application claims the data folder."""
    program = "import importlib, sys, django; django.setup(); [importlib.import_module(name) for name in sys.argv[1:]]"
    environment = clean_environment(WEREWOLF_DATA_DIR=tmp_path, DJANGO_SETTINGS_MODULE="werewolf.settings")
    result = subprocess.run([sys.executable, "-c", program, *RELEASED], env=environment, capture_output=True, text=True)
    assert (result.returncode, result.stderr) == (0, "")


def test_an_old_path_gives_the_same_module_as_the_new_one():
    from games import play

    assert play is import_module("games.actions.play")
    renamed = {old: new for old, new in MOVED.items() if isinstance(new, str)}
    assert [old for old, new in renamed.items() if import_module(old) is not import_module(new)] == []
    assert [new for new in renamed.values() if import_module(new).__spec__.name != new] == []


def test_the_old_path_of_a_split_module_offers_all_its_parts():
    from games.screens import between, lobby, result

    assert (between.lobby, between.Outcome) == (lobby.lobby, result.Outcome)


@pytest.mark.parametrize("path", [path for path, offered in RELEASED.items() if offered])
def test_what_a_module_offered_takes_the_same_arguments(path):
    for entry in RELEASED[path]:
        name, is_called, arguments = entry.removesuffix(")").partition("(")
        thing = attrgetter(name)(import_module(path))
        if is_called:
            before = arguments.split(",") if arguments else []
            now = [
                parameter
                for parameter in inspect.signature(thing).parameters.values()
                if parameter.name != "self" and parameter.kind not in (parameter.VAR_POSITIONAL, parameter.VAR_KEYWORD)
            ]
            assert [parameter.name for parameter in now[: len(before)]] == before, entry
            assert all(added.default is not added.empty for added in now[len(before) :]), entry
