"""Which edition of the flow a match is played with.

A live match is rebuilt from its commands and must produce the very events that were stored. So a change to the steps
or events of the flow applies only to matches that began after it. A match's first command names its edition, and flow
code asks `table.revised_flow`. Editions differ in how the table is led, never in who dies or wins.
"""

FIRST_FLOW = 1  # Release 1.0. A command that names no edition has this one.
REVISED_FLOW = 2
NEWEST_FLOW = REVISED_FLOW
FLOWS = range(FIRST_FLOW, NEWEST_FLOW + 1)
