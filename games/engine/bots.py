"""Random legal answers. The bots that sit at a table are in `games.practice.bots`."""

from random import Random

from .prompts import Command, Prompt


def at_random(prompt: Prompt, random: Random, pass_rate: float = 0.2) -> Command:
    """A random legal answer. Where passing is allowed, it passes with probability `pass_rate`."""
    if prompt.may_pass and random.random() < pass_rate:
        return prompt.decline()
    to = random.sample(prompt.candidates, random.randint(prompt.fewest, prompt.most))
    options = [option for option in prompt.options if option not in prompt.barred]
    return prompt.answer(to, random.choice(options) if options else None)
