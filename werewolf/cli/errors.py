"""How a subcommand reports a failure."""


class CommandError(Exception):
    """A failure that the user can fix: shown as one sentence, with no traceback."""
