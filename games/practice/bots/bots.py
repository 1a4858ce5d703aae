"""The bots' entry point: what one seat says or does at one moment of a game."""

from collections.abc import Sequence

from games.common.vocabulary import Speech
from games.engine.projection import Private, Public
from games.engine.prompts import Command
from games.practice.bots import acting, speaking
from games.practice.bots.evidence import Evidence
from games.practice.bots.mind import Company, Job, Mind
from games.practice.bots.story import Story

__all__ = ["Bots", "Company"]


class Bots:
    """Bots at one moment of a game. Each decides from the public view, the talk and its own private view.

    They keep no memory and draw only from `company.seed`, so the same moment always gets the same decision.
    """

    def __init__(self, public: Public, talk: Sequence[Speech], cards: Sequence[str], company: Company) -> None:
        self._evidence, self._company = Evidence(Story(public, talk, cards)), company

    def _mind(self, me: Private) -> Mind:
        return Mind(me, self._evidence, self._company)

    def speech(self, me: Private) -> Speech:
        return Speech.made_now(self._evidence.story.public, me.seat, speaking.remarks(self._mind(me)))

    def answer(self, me: Private) -> Command | None:
        """This seat's answer to its current prompt, if it has a prompt."""
        return me.prompt and acting.answer(self._mind(me), me.prompt)

    def job(self, me: Private) -> Job | None:
        """This seat's part in the pack's plan, if it is a wolf."""
        return self._mind(me).job
