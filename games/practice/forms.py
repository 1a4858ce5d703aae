"""What a person says at a table with bots: one optional choice for each thing that the vocabulary can say."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext

from games.common import narration
from games.common.vocabulary import Act, Remark
from games.engine.projection import Public
from games.engine.roles import ROLES
from games.engine.words import RefusedError, _

ANY_GOOD_CARD = "good"
SECOND_CHECK = "badge_plan_then"
LABELS = {
    Act.CLAIM: _("I am"),
    Act.WILL_VOTE: _("I will vote for"),
    Act.GOOD_CHECK: _("I checked as good"),
    Act.WOLF_CHECK: _("I checked as a wolf"),
    Act.SIDES_WITH: _("The seer I believe"),
    Act.SAVED: _("I saved"),
    Act.SUSPECTS: _("I suspect"),
    Act.TRUSTS: _("I trust"),
    Act.BADGE_PLAN: _("I will check next"),
    SECOND_CHECK: _("And after that"),
}
ABOUT_THE_LIVING = (Act.WILL_VOTE, Act.BADGE_PLAN, SECOND_CHECK)
OPPOSITES = ((Act.GOOD_CHECK, Act.WOLF_CHECK), (Act.SUSPECTS, Act.TRUSTS), (Act.BADGE_PLAN, SECOND_CHECK))


class SpeechForm(forms.Form):
    """The form is the same for every card, since anybody may claim anything."""

    def __init__(
        self, data: QueryDict | None, public: Public, cards: Iterable[str], seat: int, said: Sequence[Remark] = ()
    ) -> None:
        super().__init__(data, initial=dict(_entries(said)), label_suffix="")
        good_cards = [(key, narration.role_name(key)) for key in ROLES if key in set(cards) and ROLES[key].team.is_good]
        for name, label in LABELS.items():
            seats = (one.seat for one in public.seats if one.alive or name not in ABOUT_THE_LIVING)
            choices = [(str(one), narration.seat_name(one)) for one in seats if one != seat or name is Act.SAVED]
            if name is Act.CLAIM:
                choices = [(ANY_GOOD_CARD, gettext("A good player")), *good_cards]
            self.fields[str(name)] = forms.ChoiceField(
                label=gettext(label), choices=[("", "–"), *choices], required=False
            )

    def remarks(self) -> list[Remark]:
        """The chosen remarks, in the order in which a speech gives them."""
        if not self.is_valid():
            raise RefusedError(_("That is not one of the choices. Pick again."))
        chosen: dict[str, Any] = self.cleaned_data
        for one, other in OPPOSITES:
            if chosen[one] and chosen[one] == chosen[other]:
                raise RefusedError(_("You have named {seat} twice. Change one of the two."), seat=int(chosen[one]))
        card = chosen[Act.CLAIM]
        remarks = [Remark(Act.CLAIM, card="" if card == ANY_GOOD_CARD else card)] if card else []
        for act in Act:
            names = (act, SECOND_CHECK) if act is Act.BADGE_PLAN else () if act is Act.CLAIM else (act,)
            if seats := tuple(int(chosen[name]) for name in names if chosen.get(name)):
                remarks.append(Remark(act, seats))
        return remarks


def _entries(said: Iterable[Remark]) -> Iterator[tuple[str, object]]:
    for remark in said:
        if remark.act is Act.CLAIM:
            yield remark.act, remark.card or ANY_GOOD_CARD
        yield from zip((remark.act, SECOND_CHECK), remark.seats, strict=False)
