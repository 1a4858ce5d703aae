"""Reads the command line. A subcommand is imported only when it runs, so that `replay` does not load the server."""

import argparse
import io
import os
import sys
from pathlib import Path

from werewolf.cli.errors import CommandError


def port_number(text: str) -> int:
    if not text.strip().isdecimal() or not 1 <= int(text) <= 65535:
        raise argparse.ArgumentTypeError(f"a port is a number from 1 to 65535, not {text!r}")
    return int(text)


def build_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="werewolf", description="Chinese Werewolf (狼人杀), face to face. With no command, it serves."
    )
    commands = parser.add_subparsers(dest="command", required=True)

    serve = commands.add_parser("serve", help="host games for the phones on this network")
    serve.add_argument("--host", default="", help="the address to listen on (default: all of this computer's)")
    serve.add_argument("--port", type=port_number, default=8000, help="default: %(default)s")
    serve.add_argument("--public-url", help="the address that players use, when behind a proxy")

    backup = commands.add_parser("backup", help="copy the database to a new file, even during a game")
    backup.add_argument("file", type=Path, metavar="FILE")

    restore = commands.add_parser("restore", help="put a backup in the database's place, and keep the one it replaces")
    restore.add_argument("file", type=Path, metavar="FILE")

    owner = commands.add_parser("owner-link", help="print the secret link to the page that hands back what was lost")
    owner.add_argument("--port", type=port_number, default=8000, help="the server's (default: %(default)s)")
    owner.add_argument("--public-url", help="the server's, when behind a proxy")

    for command in (serve, backup, restore, owner):
        command.add_argument("--data-dir", help="where games are kept (default: your user data folder)")

    replay = commands.add_parser("replay", help="play game sheets through the rules and report what happened")
    replay.add_argument("files", type=Path, nargs="+", metavar="FILE")
    replay.add_argument("--json", action="store_true", help="print one line of JSON for each sheet")
    return parser


def parse(arguments: list[str]) -> argparse.Namespace:
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in {"-h", "--help"}):
        arguments = ["serve", *arguments]
    return build_parser().parse_args(arguments)


def run(options: argparse.Namespace) -> int:
    if options.command == "replay":
        from werewolf.cli import replay

        return replay.run(options.files, options.json)

    if options.data_dir:
        os.environ["WEREWOLF_DATA_DIR"] = options.data_dir
    if options.command == "backup":
        from werewolf.cli.backup import back_up

        back_up(options.file)
        print(f"Saved {options.file}")
    elif options.command == "restore":
        from werewolf.cli.restore import restore

        print(restore(options.file))
    elif options.command == "owner-link":
        from werewolf.cli.owner_link import owner_link

        print(owner_link(options.port, options.public_url))
    else:
        from werewolf.cli.serve import serve

        serve(options.host.strip(), options.port, options.public_url)
    return 0


def main() -> int:
    # A pipe on Windows has a legacy encoding, with neither Chinese nor the QR code's blocks.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    try:
        return run(parse(sys.argv[1:]))
    except CommandError as error:
        print(f"werewolf: {error}", file=sys.stderr)
        return 1
