"""盗宝大师: a lone wolf who holds one of three spare cards each night, and uses it."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from ..abilities import Role, Team
from ..causes import Escape, Peril
from ..clauses import naming
from ..prompts import Command, Offer
from ..table import Table
from ..turns import Part, Shape, Turn
from ..words import Line, RefusedError, _
from .blood_moon import Lingerer
from .dreamweaver import Dreamweaver
from .masked_man import MaskedMan
from .shared import TAKE, Borrower, might_borrow_shot, offer_maul
from .thief import SPARES
from .villager import Villager
from .werewolf import Werewolf

TAKE_TURN = Turn(
    "treasure_master", Part.DUSK, _("Which of the three cards do you hold tonight?"), Shape(picks=0, options=3)
)
LAST_KILL_TURN = Turn(
    "last_kill",
    Part.SECOND_HALF,
    _("If this is your last night, whom else do you kill?"),
    rank=-1,
    from_second_night=True,
)


@dataclass(eq=False)
class TreasureMaster(Lingerer, Borrower):
    key = "treasure_master"
    name = _("Treasure Master")
    aliases = ("盗宝",)
    emblem = "宝"
    team = Team.WOLF
    rule = _(
        "A lone wolf, who inherits the kill and cannot self-destruct. Each dusk, hold one of three spare cards, "
        "never twice running: you have its ability and show as it. Exiled as the last wolf holding the masked "
        "man, you stay one night, with two kills."
    )
    does = (
        _("Each night, hold a different one of three spare cards: you have its power and show as it."),
        naming(_("Voted out as the last wolf holding the {roles}, you get a last night with two kills."), "masked_man"),
    )
    tip = _("Hold a good card on the night you expect a check.")
    closed = True
    turns = (TAKE_TURN, LAST_KILL_TURN)
    spare_cards = 3
    borrows_turns = True
    inherits_pack = True
    self_destructs = False

    # One instance for each card that he has held, so that used abilities stay used.
    cards: dict[str, Role] = field(default_factory=dict)

    @classmethod
    def check_board(cls, cards: Sequence[type[Role]]) -> None:
        teams = [card.team for card in cards]
        has_spares = Werewolf in cards and Villager in cards and Team.GOD in teams
        if not has_spares or teams.count(Team.PACK) < 2 or sum(team.is_good for team in teams) < 3:
            raise RefusedError(
                _(
                    "The treasure master's spares are a werewolf, a villager and a god. A pack wolf and a good "
                    "player must be left to deal."
                )
            )

    @classmethod
    def check_spares(cls, spares: Sequence[type[Role]], seats: Sequence[type[Role]]) -> None:
        if not (Werewolf in spares and Villager in spares and any(card.team is Team.GOD for card in spares)):
            raise RefusedError(_("The spare cards must be one werewolf, one villager and one god."))

    @classmethod
    def might_act_on_dying(cls, table: Table, seat: int) -> bool:
        return might_borrow_shot(cls, table, seat)

    def at_dusk(self) -> None:
        self.give_back()

    def on_wake(self, turn: Turn) -> None:
        if turn is TAKE_TURN and self.table.round == 1:
            self.table.tell((self.seat,), SPARES, roles=[card.key for card in self.table.spares])

    def at_night(self, turn: Turn) -> Offer | None:
        is_last_night = self.last_night == self.table.round
        if turn is LAST_KILL_TURN:
            return offer_maul(self) if is_last_night else None
        if is_last_night:
            return None
        options = tuple(card.key for card in self.table.spares)
        last = tuple(act.option for act in self.uses(TAKE, self.table.round - 1) if act.option)
        return self.offer(TAKE, self.take, options=options, barred=last, must=True, ask=Line(turn.line))

    def take(self, choice: Command) -> None:
        card = next(card for card in self.table.spares if card.key == choice.option)
        self.borrow(self.cards.setdefault(card.key, card(self.table, self.seat)))
        if isinstance(self.held, Dreamweaver):
            self.held.nights_apart = 2  # He can never hold it two nights running.

    def escape(self, peril: Peril) -> Escape | None:
        return self.linger_if_exiled(peril) if isinstance(self.held, MaskedMan) else None

    def reads_wolf(self) -> bool:
        return (self.held or self).team.is_wolf

    def disguise(self) -> str:
        return (self.held or self).key
