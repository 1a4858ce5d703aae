"""`python -m werewolf`, for when pip's scripts are not on the PATH."""

import sys

from werewolf.cli.commands import main

sys.exit(main())
