"""The editions of the flow. A match keeps the edition that its first command names.

A live match is rebuilt by replaying its commands, which must produce exactly the stored events. So a released edition
never changes. To change steps or events, add the next number here, make it `NEWEST_FLOW`, and put the change behind
`table.flow >= THAT_EDITION`. See "Changing an existing role or the flow" in `docs/adding-a-role.md`.

Editions differ in how the table is led, never in who dies or wins, because most sheets name no edition.
"""

FIRST_FLOW = 1  # Release 1.0. A command that names no edition has this one.
SECOND_FLOW = 2  # Release 2.0.
THIRD_FLOW = 3  # Release 3.0.
NEWEST_FLOW = THIRD_FLOW  # New matches get this one. Never compare `table.flow` with it: its value will change.
FLOWS = range(FIRST_FLOW, NEWEST_FLOW + 1)
