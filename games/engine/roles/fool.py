"""愚者: like the idiot, but has last words and keeps his speaking turn."""

from ..clauses import is_hidden, when
from ..house_rules import HouseRules
from ..prompts import Command, Then
from ..statuses import SIDELINED
from ..words import _
from .idiot import SPEAK_BOLDLY, Idiot
from .shared import known_on_first_night


class Fool(Idiot):
    key = "fool"
    name = _("Fool")
    aliases = ("愚人", "愚神")
    emblem = "愚"
    rule = _(
        "If you are exiled you may show your card, give last words and stay. You lose your vote but keep your "
        "speaking turn."
    )
    does = (
        _("If you are voted out, you may show your card and stay. You then have no vote, but still speak in turn."),
    )
    tip = when(SPEAK_BOLDLY, is_hidden)
    house_rules = ()
    turns = (known_on_first_night("fool"),)

    @classmethod
    def may_stay(cls, rules: HouseRules) -> bool:
        return True

    def reveal(self, choice: Command) -> Then:
        self.table.show_card(self.seat)
        self.table.give(SIDELINED, self.seat)
        self.table.owe_speech(self.seat, as_last_words=True)
        return Then.SPARE
