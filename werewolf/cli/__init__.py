"""The `werewolf` command, with one module for each subcommand. The names below were released under this path."""

from werewolf.cli.commands import build_parser, main, parse, port_number, run
from werewolf.cli.errors import CommandError

__all__ = ["CommandError", "build_parser", "main", "parse", "port_number", "run"]
