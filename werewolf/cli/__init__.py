"""The `werewolf` command, with one module for each subcommand."""
