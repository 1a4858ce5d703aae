"""女巫: one antidote and one poison, at most one a night."""

from collections.abc import Iterator, Mapping
from typing import Any, ClassVar

from ..abilities import Comeback, Role, Team
from ..clauses import Text, has_left, naming, on_board, rule_is, when
from ..events import Kind, either
from ..house_rules import declare
from ..prompts import Command, Offer
from ..table import Table
from ..turns import YES_OR_NO, LeagueCall, Part, Turn
from ..verbs import Intent, Verb
from ..words import Line, _, say
from .shared import BY_POISON, GUARD_AND_ANTIDOTE, POISON, as_puppet, offer_poison

SAVE = Verb(
    "save",
    _("Save"),
    _("{seat} was attacked. Use the antidote?"),
    _("{by} uses the antidote."),
    Intent.HELP,
    own=_("You used your antidote."),
    lost=_("no save"),
)


def _victim_for_reader(data: Mapping[str, Any], reader: int) -> str:
    if data["seat"] == reader:
        return _("The wolves attacked you.")
    return _("The wolves attacked {seat}.") if data["seat"] else _("The wolves attacked nobody.")


VICTIM = Kind(
    "victim",
    either("seat", _("The pack attacked {seat}."), _("The pack attacked nobody.")),
    own=_victim_for_reader,
    reveals=True,
    retold=False,
)
SELF_SAVE = declare(
    "witch_self_save",
    _("The witch may save herself"),
    {"never": _("Never"), "first_night": _("On night 1 only"), "always": _("Always")},
)

ANTIDOTE_TURN = Turn(
    "antidote", Part.SECOND_HALF, _("This player was attacked tonight. Do you use your antidote?"), YES_OR_NO
)
POISON_TURN = Turn(
    "poison", Part.SECOND_HALF, _("Do you use your poison? On whom?"), joins=True, league=LeagueCall.POTION
)


SAVED_TWICE = when(
    _("Whoever is both protected and saved dies."), rule_is(GUARD_AND_ANTIDOTE), on_board("guard", "merchant")
)
ANTIDOTE_LIMITS = (
    when(_("You cannot save yourself."), rule_is(SELF_SAVE, "never")),
    when(_("You may save yourself on night 1 only."), rule_is(SELF_SAVE, "first_night")),
    when(_("You may save yourself."), rule_is(SELF_SAVE, "always")),
    SAVED_TWICE,
)


class Witch(Role):
    key = "witch"
    name = _("Witch")
    emblem = "巫"
    team = Team.GOD
    comeback = Comeback.BY_NIGHT
    rule = _(
        "You have one antidote and one poison, and may use one of them in a night. While you have the antidote you "
        "are shown whom the pack attacked. The house rules say whether you may save yourself."
    )
    does: ClassVar[Text] = (
        _("You have one antidote, to save the wolves' victim, and one poison. Use at most one a night."),
        *ANTIDOTE_LIMITS,
        as_puppet(_("A puppet's potions do nothing.")),
        naming(_("The {roles} can spend your potions."), "eclipse_maid"),
    )
    kills_by = BY_POISON
    tip = when(_("Keep the poison until you are fairly sure of a wolf."), has_left(POISON))
    teaches = POISON
    house_rules = (SELF_SAVE,)
    meets_rules = (GUARD_AND_ANTIDOTE,)
    turns: ClassVar[tuple[Turn, ...]] = (ANTIDOTE_TURN, POISON_TURN)

    @classmethod
    def briefing(cls, table: Table, turn: Turn) -> Iterator[Line]:
        witches = [held for held in table.abilities() if isinstance(held, cls) and held.player.alive]
        # Where another player has her potions for the night, he is the one who is asked.
        able = [witch for witch in witches if witch.seat not in table.night.blocked]
        for witch in able or witches:
            if reason := witch._why_not_asked(turn):
                yield Line(reason)

    def _why_not_asked(self, turn: Turn) -> str:
        """The judge's note on why the witch has no prompt. Both questions are read aloud to her every night anyway."""
        if self.player.powerless or self.seat in self.night.blocked:
            return _("She cannot act tonight. Ignore whatever she signals.")
        if turn is self.turns[1] and self.uses(SAVE, self.table.round):
            return _("She has just saved, and may use only one potion a night. Ignore a poison in silence.")
        if turn is POISON_TURN:
            return _("She has used the poison. Ignore whatever she signals.") if self.has_used(POISON) else ""
        if turn is not self.turns[0]:
            return ""
        if self.has_used(SAVE):
            return _("She has used the antidote, so do not show her who was attacked.")
        if self.night.shown_victim is None:
            return _("There is nobody to save. Shake your head.")
        if self.night.shown_victim == self.seat and not self._may_save_herself():
            return _("She may not save herself. Point at her, then cross your arms.")
        return ""

    def on_wake(self, turn: Turn) -> None:
        if turn is self.turns[0] and not self.has_used(SAVE):
            self.table.tell((self.seat,), VICTIM, seat=self.night.shown_victim)

    def at_night(self, turn: Turn) -> Offer | None:
        if turn is POISON_TURN:
            return None if self.uses(SAVE, self.table.round) else offer_poison(self)
        return self.offer_antidote()

    def offer_antidote(self) -> Offer | None:
        victim = self.night.shown_victim
        if victim is None or self.has_used(SAVE) or (victim == self.seat and not self._may_save_herself()):
            return None
        return self.offer(SAVE, self.save, ask=say(SAVE.ask, seat=victim))

    def advice(self) -> Iterator[Line]:
        tonight = (note for note in self.player.notes if note.round == self.table.round and self.table.dark)
        was_attacked = any(note.is_a(VICTIM) and note.data["seat"] == self.seat for note in tonight)
        if was_attacked and not self._may_save_herself():
            yield Line(_("You cannot save yourself tonight."))

    def _may_save_herself(self) -> bool:
        rule = self.table.rules[SELF_SAVE]
        return rule == "always" or (rule == "first_night" and self.table.round == 1)

    def save(self, choice: Command) -> None:
        self.night.saved = not self.player.is_puppet

    def has_comeback_left(self) -> bool:
        return not (self.has_used(SAVE) and self.has_used(POISON))

    def marks(self) -> Iterator[tuple[int, Line]]:
        for _round, act in self.acts:
            yield self.seat, Line(_("No antidote") if act.verb == SAVE.key else _("No poison"))
