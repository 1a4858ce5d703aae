"""A prompt's key as a page holds it. The match's stamp makes it stale after an undo and in the next game."""

from collections.abc import Iterable

from games.engine.game import TOO_LATE
from games.engine.prompts import Prompt
from games.engine.words import RefusedError
from games.models import Match


def wire_key(match: Match, prompt: Prompt) -> str:
    return f"{match.stamp}.{prompt.key}"


def step_key(match: Match, prompt: Prompt) -> str:
    """Shared by all the ballots of one vote."""
    return f"{match.stamp}.{prompt.key.partition('.')[0]}"


def find_prompt(match: Match, key: str, among: Iterable[Prompt]) -> Prompt:
    """A key that is stale and a key that is somebody else's get the same answer."""
    for prompt in among:
        if wire_key(match, prompt) == key:
            return prompt
    raise RefusedError(TOO_LATE)
