"""丘比特: links two lovers, who die together and may form a third party."""

from itertools import permutations

from ..abilities import Team
from ..clauses import USUAL, Reader, picks_are_in, rule_is, told, unless, when
from ..events import Kind, Named
from ..flow.victory import WOLVES, camp_of
from ..house_rules import NO_YES, declare
from ..prompts import Command, Offer
from ..turns import Part, Shape, Turn
from ..verbs import Verb
from ..words import _
from .couple import GRIEVING_MAY_SHOOT, Matchmaker

LINK = Verb(
    "link", _("Link"), _("Which two become lovers?"), _("{by} makes lovers of {to}."), own=_("You made lovers of {to}.")
)
LOVERS = Kind("lovers", _("The lovers: {seats}."), reveals=True, names=Named.PARTNERS)
LOVERS_CARD = Kind("lovers_card", _("The card of {seat}: {role}."), reveals=True)
MAY_LINK_SELF = declare("cupid_may_link_self", _("Cupid may be one of the lovers"), NO_YES)
SEE_CARDS = declare("lovers_see_cards", _("Lovers learn each other's card"), NO_YES)

LINK_TURN = Turn("cupid", Part.DUSK, _("Which two players become lovers?"), Shape(picks=2), first_night_only=True)
LOVERS_TURN = Turn(
    "lovers",
    Part.DUSK,
    _("Look at each other."),
    shape=None,
    who=_("Lovers"),
    first_night_only=True,
    after=("cupid",),
    touch=True,
)


def _knows_couple_is_mixed(reader: Reader) -> bool:
    """A lover knows it if he is a loner, or has been shown a card of another camp."""
    shown = [note.data["role"] for note in reader.notes if note.is_a(LOVERS_CARD)]
    cards = [reader.card, *(card for card in reader.board if card.key in shown)]
    is_mixed = reader.card.team is Team.LONER or len({camp_of(card.team, card.key) for card in cards}) > 1
    return is_mixed and told(LOVERS)(reader)


def _wins_with_a_camp(reader: Reader) -> bool:
    return reader.card.wins == (USUAL,)


class Cupid(Matchmaker):
    key = "cupid"
    name = _("Cupid")
    aliases = ("爱神", "邱比特")
    emblem = "丘"
    team = Team.GOD
    rule = _(
        "On night 1, make two players lovers: when one dies, so does the other. If they share a camp, you win with "
        "it. If not, the three of you are a third party and must outlast everyone else."
    )
    does = (
        when(
            _("On night 1, make two players lovers, yourself allowed."),
            rule_is(MAY_LINK_SELF),
            otherwise=_("On night 1, make two other players lovers."),
        ),
        _("If one dies, so does the other."),
    )
    wins = (
        when(
            USUAL,
            told(LOVERS),
            otherwise=_("If the lovers share a side, you win with it. If not, you three must outlast everyone else."),
        ),
    )
    wins_of_all = (
        when(_("Only you, your lover and Cupid may be left."), _knows_couple_is_mixed, otherwise=USUAL),
        when(
            _("But if your lover is of another side, you two and Cupid must outlast all."),
            told(LOVERS),
            unless(told(LOVERS_CARD)),
            unless(_knows_couple_is_mixed),
        ),
        when(_("Lovers of two sides must go too."), unless(told(LOVERS)), _wins_with_a_camp),
    )
    tip = when(_("Do not give the lovers away. Watch to learn their sides."), picks_are_in(LINK))
    house_rules = (GRIEVING_MAY_SHOOT, MAY_LINK_SELF, SEE_CARDS)
    turns = (LINK_TURN, LOVERS_TURN)

    def at_night(self, turn: Turn) -> Offer | None:
        among = self.table.living if self.table.rules[MAY_LINK_SELF] else self.others
        return self.offer(LINK, self.link, among, picks=2, must=True)

    def link(self, choice: Command) -> None:
        self.lovers = tuple(sorted(choice.to))

    def on_wake(self, turn: Turn) -> None:
        if turn is LOVERS_TURN and self.lovers:
            self.table.tell(self.lovers, LOVERS, seats=list(self.lovers))
            for lover, other in permutations(self.lovers) if self.table.rules[SEE_CARDS] else ():
                self.table.tell((lover,), LOVERS_CARD, seat=other, role=self.table[other].role.key)

    @property
    def _camps(self) -> set[str]:
        """The lovers' camps go by their cards, so the kind of couple stays the same if one of them turns wolf."""
        return {camp_of(card.team, card.key) for card in (self.table[lover].role for lover in self.lovers)}

    def party(self) -> set[int]:
        return {self.seat, *self.lovers} if len(self._camps) > 1 else set()

    def allegiances(self) -> dict[int, str]:
        return {self.seat: WOLVES} if self._camps == {WOLVES} else super().allegiances()
