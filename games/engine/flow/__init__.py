"""The course of a game, written as coroutines that `Game` drives. Nothing here names a role."""
