"""The bots' entry point: what one seat says or does at one moment of a game."""

from collections.abc import Iterable, Sequence

from games.common.vocabulary import Speech
from games.engine.projection import Private, Public
from games.engine.prompts import Command
from games.engine.verbs import VOTE
from games.practice.bots import acting, second_thoughts, speaking
from games.practice.bots.evidence import Evidence
from games.practice.bots.mind import Company, Job, Mind
from games.practice.bots.story import Story

__all__ = ["Bots", "Company"]


class Bots:
    """Bots at one moment of a game. Each decides from the public view, the talk and its own private view.

    They keep no memory and draw only from `company.seed`, so the same moment always gets the same decision.
    """

    def __init__(self, public: Public, talk: Sequence[Speech], cards: Sequence[str], company: Company) -> None:
        self._evidence, self._company = Evidence(Story(public, talk, cards, company.has_puppet)), company

    def _mind(self, me: Private) -> Mind:
        return Mind(me, self._evidence, self._company)

    def speech(self, me: Private) -> Speech:
        return self._evidence.story.speech(me.seat, speaking.remarks(self._mind(me)))

    def before_the_ballot(self, seats: Iterable[Private]) -> list[Speech]:
        """What those of these seats that are asked for an exile ballot now have to add. Each hears the others."""
        voters = [(me, me.prompt.candidates) for me in seats if me.prompt and me.prompt.verb is VOTE]
        voters.sort(key=lambda voter: not self._mind(voter[0]).impostors)  # A counterclaim is news for the rest.
        evidence, said = self._evidence, []
        for me, candidates in voters * 2:  # A second round, for those who follow a caller who has changed his vote.
            if remarks := second_thoughts.remarks(Mind(me, evidence, self._company), candidates):
                said.append(evidence.story.speech(me.seat, remarks))
                evidence = Evidence(evidence.story.after(said[-1]))
        return said

    def answer(self, me: Private) -> Command | None:
        """This seat's answer to its current prompt, if it has a prompt."""
        return me.prompt and acting.answer(self._mind(me), me.prompt)

    def job(self, me: Private) -> Job | None:
        """This seat's part in the pack's plan, if it is a wolf."""
        return self._mind(me).job
