"""白痴: outlives an exile by showing his card, and loses his vote and his turn."""

from typing import ClassVar

from ..abilities import Comeback, Role, Team
from ..causes import EXILED, Deaths
from ..clauses import Clause, Text, is_hidden, rule_is, when
from ..house_rules import HouseRules, declare
from ..prompts import Command, Offer, Then
from ..statuses import SIDELINED
from ..turns import Window
from ..words import _
from .shared import REVEAL, known_on_first_night

STAYS = declare(
    "idiot_stays", _("An exiled idiot shows his card"), {True: _("And stays"), False: _("And leaves all the same")}
)

SPEAK_BOLDLY = _("A vote cannot put you out, so speak boldly.")


class Idiot(Role):
    key = "idiot"
    name = _("Idiot")
    aliases = ("白神", "白痴神")
    emblem = "痴"
    team = Team.GOD
    comeback = Comeback.NONE
    rule = _(
        "If you are exiled you may show your card and stay. From then on you have no vote and no speaking turn, but "
        "you may interject. By the league's house rule, your card is shown and you leave."
    )
    does: ClassVar[Text] = (
        when(
            _(
                "If you are voted out, you may show your card and stay. You then have no vote and no turn, but may "
                "cut in."
            ),
            rule_is(STAYS),
            otherwise=_("If you are voted out, your card is shown, and you leave like anyone else."),
        ),
    )
    tip: ClassVar[Clause] = when(SPEAK_BOLDLY, is_hidden, rule_is(STAYS))
    house_rules: ClassVar[tuple[str, ...]] = (STAYS,)
    turns = (known_on_first_night("idiot"),)
    pauses = (Window.EXILE,)

    @classmethod
    def may_stay(cls, rules: HouseRules) -> bool:
        return bool(rules[STAYS])

    @classmethod
    def pauses_under(cls, rules: HouseRules) -> tuple[Window, ...]:
        return cls.pauses if cls.may_stay(rules) else ()

    def on_deaths(self, deaths: Deaths) -> None:
        table = self.table
        is_the_exile = EXILED in deaths.get(self.seat, ()) and table.exiles.get(table.round) == self.seat
        if is_the_exile and not (self.may_stay(table.rules) or self.player.powerless):
            table.show_card(self.seat)

    def by_day(self, window: Window) -> Offer | None:
        if window is not Window.EXILE or not self.may_stay(self.table.rules) or self.has_used(REVEAL):
            return None
        return self.offer(REVEAL, self.reveal, default=Command(REVEAL.key, self.seat))

    def reveal(self, choice: Command) -> Then:
        self.table.show_card(self.seat)
        self.table.give(SIDELINED, self.seat)
        self.player.has_turn = False
        return Then.SPARE
