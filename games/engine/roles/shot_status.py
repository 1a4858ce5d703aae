"""开枪状态: under this house rule, a card that shoots is woken every night and shown whether it could."""

from collections.abc import Iterator
from dataclasses import replace

from ..abilities import Role
from ..events import Kind, either
from ..house_rules import NO_YES, declare
from ..table import Table
from ..turns import Part, Turn, Window
from ..words import Line, _, say
from .shared import offer_shot

SHOT_STATUS = declare(
    "shot_status", _("Cards that shoot are shown every night whether they could"), NO_YES, night="in_turn"
)
STATUS_SHOWN = Kind(
    "shot_status",
    either("may", _("{seat} may shoot on dying tonight."), _("{seat} may not shoot on dying tonight.")),
    reveals=True,
    retold=False,
    own=lambda data, _reader: (
        _("If you die tonight, you may shoot.") if data["may"] else _("If you die tonight, you may not shoot.")
    ),
)


def status_turn(key: str) -> Turn:
    """The turn that shows the status. It follows every act of the night, since any of them might bar the shot."""
    line = _("This is whether you could shoot tonight.")
    return Turn(f"{key}_status", Part.SECOND_HALF, line, shape=None, rank=2, only="in_turn", with_rule=SHOT_STATUS)


def tell_status(card: Role) -> None:
    card.table.tell((card.seat,), STATUS_SHOWN, seat=card.seat, may=_could_shoot(card))


def signals(card: type[Role], table: Table) -> Iterator[Line]:
    for seat in table.living:
        if isinstance(holder := table[seat].role, card):
            text = _("Show {seat} a thumb up.") if _could_shoot(holder) else _("Show {seat} a thumb down.")
            yield say(text, seat=seat)


def _could_shoot(card: Role) -> bool:
    """Whether he could shoot if the night ended now and he died of whatever has hit him.

    A puppet is answered as a good player would be, since he must not learn what he is.
    """
    table, player = card.table, card.player
    night, causes, is_puppet = table.night, player.causes, player.is_puppet
    table.night = replace(night)
    try:
        table.night.resolve()
        player.causes = table.night.deaths.setdefault(card.seat, set())
        player.is_puppet = False
        return not player.powerless and offer_shot(card, Window.DEATH) is not None
    finally:
        table.night, player.causes, player.is_puppet = night, causes, is_puppet
