"""What a person says at a table with bots. The form offers only what can be meant, from this seat and at this step."""

import json
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext

from games.common import narration
from games.common.vocabulary import FINDERS, Act, Remark
from games.engine.roles import ROLES
from games.engine.words import RefusedError, _
from games.practice.bots.story import Story

ANY_GOOD_CARD = "good"
SECOND_CHECK = "badge_plan_then"
GROUP_CHECK = "wolf_in_group"
LABELS = {
    Act.CLAIM: _("I am"),
    Act.GOOD_CHECK: _("I checked these, and they are good"),
    Act.WOLF_CHECK: _("I checked these, and they are wolves"),
    GROUP_CHECK: _("There is a wolf among these"),
    Act.BADGE_PLAN: _("Whom I check tonight"),
    SECOND_CHECK: _("Whom I check the night after"),
    Act.SAVED: _("Whom I saved"),
    Act.SIDES_WITH: _("The {card} I believe"),
    Act.WILL_VOTE: _("Whom I will vote for"),
    Act.SUSPECTS: _("Whom I suspect"),
    Act.TRUSTS: _("Whom I trust"),
}
CHECKS = (Act.GOOD_CHECK, Act.WOLF_CHECK)
TAKE_SEVERAL = (*CHECKS, GROUP_CHECK)
BADGE_PLAN = (Act.BADGE_PLAN, SECOND_CHECK)
# No seat can be named on both sides of one of these.
OPPOSITES = (
    ((Act.GOOD_CHECK, Act.TRUSTS, Act.SIDES_WITH), (Act.WOLF_CHECK, Act.SUSPECTS, Act.WILL_VOTE)),
    ((Act.BADGE_PLAN,), (SECOND_CHECK,)),
    (CHECKS, BADGE_PLAN),
)


class Row(NamedTuple):
    name: str
    label: str
    options: list[tuple[str, str, bool]]  # Each with its value, its label and whether it is chosen.
    takes_several: bool
    claims: str  # As JSON, the claims that it goes with.


class SpeechForm(forms.Form):
    """The form is the same for every card, since anybody may claim anything."""

    def __init__(self, data: QueryDict | None, story: Story, seat: int, said: Sequence[Remark] = ()) -> None:
        super().__init__(data)
        self.story, self.said = story, said
        self.standing_claim = story.claims.get(seat, "")
        self.choices: dict[str, list[tuple[str, str]]] = {Act.CLAIM: list(_cards(story))}
        for name, seats in _seats(story, seat).items():
            self.choices[name] = [(str(one), narration.seat_name(one)) for one in seats]
        for name in LABELS:  # A field that is not on offer has no choices, so a value for it is refused.
            self.fields[str(name)] = forms.MultipleChoiceField(choices=[("", ""), *self.choices[name]], required=False)

    def _goes_with(self, name: str, claim: str) -> bool:
        if name in TAKE_SEVERAL:
            return _seats_a_finding(self.story, claim) > (name == GROUP_CHECK)
        if name in BADGE_PLAN:
            return claim == self.story.seer_card
        if name is Act.SIDES_WITH:
            return claim != self.story.seer_card
        return name is not Act.SAVED or claim == self.story.witch_card

    def rows(self) -> list[Row]:
        chosen = {*_entries(self.said)} if self.said else {(Act.CLAIM, self.standing_claim)}
        claims = ("", *(key for key, _label in self.choices[Act.CLAIM]))
        return [
            Row(
                str(name),
                gettext(label).format(card=self.story.seer_card and narration.role_name(self.story.seer_card)),
                [(value, text, (name, value) in chosen) for value, text in self.choices[name]],
                name in TAKE_SEVERAL,
                json.dumps([claim for claim in claims if self._goes_with(name, claim)]),
            )
            for name, label in LABELS.items()
            if self.choices[name]
        ]

    def remarks(self) -> list[Remark]:
        """The chosen remarks, in the order in which a speech gives them."""
        chosen = self._chosen()
        [claim] = chosen.pop(Act.CLAIM) or [""]
        seats = {name: sorted({*map(int, values)}) for name, values in chosen.items()}
        if not all(self._goes_with(name, claim) for name in seats if seats[name]):
            raise RefusedError(_("That does not go with the card that you claim. Change one of the two."))
        most = _seats_a_finding(self.story, claim)
        if seats[GROUP_CHECK] and not 2 <= len(seats[GROUP_CHECK]) <= most:
            raise RefusedError(_("Pick {n} different seats."), n=most)
        for sides in OPPOSITES:
            one, other = ({seat for name in side for seat in seats[name]} for side in sides)
            if both := one & other:
                raise RefusedError(_("You have named {seat} twice. Change one of the two."), seat=min(both))
        remarks = [Remark(Act.CLAIM, card="" if claim == ANY_GOOD_CARD else claim)] if claim else []
        if seats[GROUP_CHECK]:
            remarks.append(Remark(Act.WOLF_CHECK, tuple(seats[GROUP_CHECK])))
        for act in (act for act in Act if act in seats):
            if act is not Act.BADGE_PLAN:
                remarks += (Remark(act, (seat,)) for seat in seats[act])
            elif plan := (*seats[act], *seats[SECOND_CHECK]):
                remarks.append(Remark(act, plan))
        return [one._replace(card=claim) if one.act in CHECKS and claim in FINDERS else one for one in remarks]

    def _chosen(self) -> dict[str, list[str]]:
        chosen = {name: [*filter(None, self.cleaned_data[name])] for name in LABELS} if self.is_valid() else {}
        if not chosen or any(len(values) > 1 for name, values in chosen.items() if name not in TAKE_SEVERAL):
            raise RefusedError(_("That is not one of the choices. Pick again."))
        return chosen


def _seats_a_finding(story: Story, card: str) -> int:
    """The most seats that one of this card's checks or findings covers, or 0 if it has none."""
    return max(1, story.checks_a_night) if card and card == story.seer_card else FINDERS.get(card, 0)


def _cards(story: Story) -> Iterator[tuple[str, str]]:
    yield ANY_GOOD_CARD, gettext("A good player")
    yield from ((key, narration.role_name(key)) for key in ROLES if story.cards[key] and ROLES[key].team.is_good)


def _seats(story: Story, speaker: int) -> dict[str, list[int]]:
    others = [seat for seat in story.seats if seat != speaker]
    living = [seat for seat in others if seat in story.living]
    step, is_alive = story.public.step, speaker in story.living
    has_badge = is_alive and (step.is_campaign or story.sheriff == speaker)
    most = max(_seats_a_finding(story, card) for card in story.cards)
    return {
        **dict.fromkeys(CHECKS, others if most else []),
        GROUP_CHECK: others if most > 1 else [],
        **dict.fromkeys(BADGE_PLAN, living if story.seer_card and has_badge else []),
        Act.SAVED: story.seats if story.witch_card else [],
        Act.SIDES_WITH: sorted(seat for seat in story.seers if seat != speaker),
        Act.WILL_VOTE: living if is_alive and not step.is_campaign else [],
        Act.SUSPECTS: others,
        Act.TRUSTS: others,
    }


def _entries(said: Iterable[Remark]) -> Iterator[tuple[str, str]]:
    for remark in said:
        if remark.act is Act.CLAIM:
            yield remark.act, remark.card or ANY_GOOD_CARD
        is_group = remark.act is Act.WOLF_CHECK and len(remark.seats) > 1
        names = (GROUP_CHECK, GROUP_CHECK) if is_group else (remark.act, SECOND_CHECK)
        yield from zip(names, map(str, remark.seats), strict=False)
