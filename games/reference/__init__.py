"""How to play: the flow, roles, boards and slang."""
