#!/usr/bin/env python
"""Django's command line. `runserver` turns DEBUG on; players are served by `werewolf serve`."""

import os
import sys

from django.core.management import execute_from_command_line

if __name__ == "__main__":
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "werewolf.settings")
    if sys.argv[1:2] == ["runserver"]:
        os.environ.setdefault("WEREWOLF_DEBUG", "1")
        sys.argv.append("--nostatic")  # The app serves them, as it does for players.
    execute_from_command_line(sys.argv)
