"""The roll call in which the judge wakes each role in turn to learn who holds which physical card."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from django.utils.safestring import SafeString
from django.utils.translation import gettext

from games.common import narration
from games.engine.abilities import Team
from games.engine.flow.eyes import ALL_CLOSE, ALL_OPEN, CLOSE_EYES, OPEN_EYES
from games.engine.roles import ROLES, spare_count
from games.engine.words import say
from games.models import Room, Seat
from games.room.screens.fragments import digest, fragment
from games.room.screens.judge import table_size
from games.room.screens.tiles import circle


class CardCall(NamedTuple):
    card: str
    name: str
    copies: int
    opening: str
    closing: str


def round_of_calls(room: Room, seated: Mapping[int, Seat]) -> dict[str, Any]:
    """The panel's template context. Outside the lobby, the roll call corrects the cards of the current match."""
    match = room.match
    mended = None if room.in_lobby else match
    held = dict(enumerate(_faces(mended.cards), 1)) if mended else {}
    seats = range(1, room.size + 1)
    calls, rest = _calls(_faces(room.cards))
    return {
        # The browser stores an unfinished roll call under this key, which differs for each board and match.
        "round": digest(f"{room.cards}{room.in_lobby}{match and match.stamp}"),
        "mends": mended and mended.stamp,
        "calls": calls,
        "rest": rest,
        "spares": spare_count(room.cards),
        "seats": seats,
        "table_size": table_size(room.size),
        "ring": circle(_holder(number, seated.get(number), held.get(number, "")) for number in seats),
        "all_close": gettext(ALL_CLOSE),
        "all_open": gettext(ALL_OPEN),
    }


def _holder(number: int, seat: Seat | None, card: str) -> SafeString:
    name, house = (seat.name, seat.house) if seat else ("", number)
    return fragment("room/card_holder.html", number=number, name=name, house=house, card=card)


def _faces(cards: Sequence[str]) -> list[str]:
    """A disguised card is called by the role that it appears to be, since its holder must not learn the truth."""
    return [ROLES[key].face().key for key in cards]


def _calls(deck: Sequence[str]) -> tuple[list[CardCall], CardCall | None]:
    """The cards to call, wolves first, and the plain villager card (if any) that all the remaining seats hold."""
    copies = Counter(deck)
    cards = sorted((card for key, card in ROLES.items() if key in copies), key=lambda card: not card.team.is_wolf)
    plain = next((card for card in cards if card.repeats and card.team is Team.VILLAGER), None)
    found = {
        card: CardCall(
            card.key,
            narration.role_name(card.key),
            copies[card.key],
            narration.sentence(say(OPEN_EYES, who=card.name)),
            narration.sentence(say(CLOSE_EYES, who=card.name)),
        )
        for card in cards
    }
    rest = found.pop(plain) if plain else None
    return list(found.values()), rest
