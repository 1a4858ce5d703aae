"""Suggests who should be MVP and SVP and who takes the blame, with reasons. Only the judge or host gives an award."""

from collections.abc import Iterator
from typing import NamedTuple

from django.utils.translation import gettext

from games.common import feats, narration
from games.common.vocabulary import Act
from games.debrief import facts
from games.debrief.debrief import Debrief, Participant
from games.debrief.facts import Credit
from games.engine.causes import GONE
from games.engine.words import _, say
from games.models import Match
from games.scoring.point_rules import ITEMS
from games.scoring.suggestions import Suggestion

MOST_REASONS = 3
FOR_SURVIVING = 0.5
FOR_A_DUPE = 0.5


class Rule(NamedTuple):
    meaning: str
    for_winner: bool
    sign: int  # Whether it goes to the highest total or to the lowest.


RULES = {
    "mvp": Rule(_("best of the winners"), True, 1),
    "svp": Rule(_("best of the losers"), False, 1),
    "scapegoat": Rule(_("cost the losers most"), False, -1),
}


class Award(NamedTuple):
    key: str
    label: str
    meaning: str
    person: Participant
    reasons: list[str]
    is_given: bool

    @property
    def title(self) -> str:
        return self.label if self.is_given else gettext("{award} (suggested)").format(award=self.label)


def of(debrief: Debrief) -> list[Award]:
    """Each award that was given or, failing that, that somebody's play earns. Nobody is suggested for a second one."""
    earned: dict[int, list[Credit]] = {seat: [] for seat in debrief.people}
    for credit in _credits(debrief):
        earned[credit.seat].append(credit)
    given = {key: seat for key in RULES if (seat := getattr(debrief.match, key))}
    taken, awards = set(given.values()), []
    for key, rule in RULES.items():
        standing = {
            seat: rule.sign * sum(credit.worth for credit in earned[seat])
            for seat, person in debrief.people.items()
            if person.won == rule.for_winner and seat not in taken and GONE.key not in person.causes
        }
        earners = [seat for seat, total in standing.items() if total > FOR_SURVIVING]  # Surviving alone earns nothing.
        if seat := given.get(key) or max(earners, key=standing.__getitem__, default=None):
            taken.add(seat)
            telling = sorted(earned[seat], key=lambda credit: -rule.sign * credit.worth)
            reasons = dict.fromkeys(debrief.with_cards(one.reason) for one in telling if rule.sign * one.worth > 0)
            label, meaning = gettext(ITEMS[key].label), gettext(rule.meaning)
            awards.append(Award(key, label, meaning, debrief.people[seat], [*reasons][:MOST_REASONS], key in given))
    return awards


def suggested(match: Match) -> list[Suggestion]:
    with narration.on_board(match.preset):
        return [
            Suggestion(award.key, f"{award.title} · {award.person.number} {award.person.name}", award.reasons)
            for award in of(Debrief(match))
            if not award.is_given
        ]


def _credits(debrief: Debrief) -> Iterator[Credit]:
    if not any(person.won for person in debrief.people.values()):
        return
    for fact in facts.of(debrief):
        yield from fact.earned
    done = feats.by_seat(debrief.events, debrief.match.ending or {})
    for seat, person in debrief.people.items():
        hits, misses = done[seat]["hits"], done[seat]["misses"]
        counts = {"n_hit": hits, "n_missed": misses, "n_all": hits + misses}
        yield Credit(seat, hits, say(_("Exile votes that hit a wolf: {n_hit} of {n_all}"), **counts))
        yield Credit(seat, -misses, say(_("Exile votes that missed: {n_missed} of {n_all}"), **counts))
        if not person.left_when:
            yield Credit(seat, FOR_SURVIVING, say(_("Survived to the end")))
    yield from _dupes(debrief)


def _dupes(debrief: Debrief) -> Iterator[Credit]:
    """The good players who said that they believed a wolf."""
    dupes: dict[int, set[int]] = {}
    for speech in debrief.talk:
        for remark in speech.remarks:
            if remark.act is Act.SIDES_WITH and debrief.people[speech.seat].is_good:
                dupes.setdefault(remark.seats[0], set()).add(speech.seat)
    for leader, backers in dupes.items():
        if debrief.people[leader].is_wolf:
            yield Credit(leader, FOR_A_DUPE * len(backers), say(_("Good players taken in: {n}"), n=len(backers)))
            yield from (Credit(seat, -FOR_A_DUPE, say(_("Believed {seat}"), seat=leader)) for seat in backers)
