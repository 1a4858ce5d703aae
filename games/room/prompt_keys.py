"""The keys that identify prompts in a page. They include `Match.stamp`, so an undo or a new match invalidates them."""

from collections.abc import Iterable

from games.engine.game import TOO_LATE
from games.engine.prompts import Prompt
from games.engine.words import RefusedError
from games.models import Match


def wire_key(match: Match, prompt: Prompt) -> str:
    return f"{match.stamp}.{prompt.key}"


def step_key(match: Match, prompt: Prompt) -> str:
    """The part of a key that all the ballots of one vote share."""
    return f"{match.stamp}.{prompt.key.partition('.')[0]}"


def find_prompt(match: Match, key: str, among: Iterable[Prompt], refusal: str = TOO_LATE) -> Prompt:
    """A stale key and somebody else's key get the same refusal, so that guessing keys reveals nothing."""
    for prompt in among:
        if wire_key(match, prompt) == key:
            return prompt
    raise RefusedError(refusal)
