"""The seats of the public ring: each is a house, or a card once that is public, with a name and at most one tag."""

from collections.abc import Hashable, Iterable
from typing import NamedTuple

from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext

from games.common import narration, pictures
from games.engine.abilities import Team
from games.engine.projection import SeatView
from games.engine.roles import ROLES
from games.engine.words import _
from games.room.screens.fragments import fragment, joined


class Tag(NamedTuple):
    text: str
    tone: str = ""  # A class in circle.css: "lit" or "quiet".


def circle(tiles: Iterable[SafeString]) -> SafeString:
    """The seats in order. `circle.js` places them, since the ring turns to put each viewer at its foot."""
    return format_html('<div class="circle">{}</div>', joined(tiles))


def camp(team: Team) -> str:
    """The `data-camp` that tints a card."""
    return "wolf" if team.is_wolf else team.value if team.is_class else "other"


def standing(seat: SeatView) -> str:
    """The one public word on a seat. The sheriff has a star instead."""
    marks = (
        (seat.gone, _("Gone")),
        (not seat.alive, _("Out")),
        (seat.candidate, _("Running")),
        (seat.silenced, _("Silenced")),
        (seat.sidelined or seat.banned, _("No vote")),
    )
    return next((gettext(word) for holds, word in marks if holds), "")


def tile(seat: SeatView, name: str, house: int, tag: Tag | None = None, *, speaking: bool = False) -> SafeString:
    """`tag` takes the place of the word for the seat's standing."""
    word = standing(seat)
    return fragment(
        "room/seat.html",
        number=seat.seat,
        name=name,
        house=house,
        alive=seat.alive,
        sheriff=seat.sheriff,
        speaking=speaking,
        is_out_unsaid=bool(tag) and not seat.alive,
        tag=tag or (Tag(word) if word else None),
        **(_face_up(seat.card) if seat.card else {}),
    )


def turned_over(number: int, name: str, house: int, card: str, tag: Tag | None, *, won: bool) -> SafeString:
    """A seat of a finished game."""
    return fragment(
        "room/seat.html", number=number, name=name, house=house, alive=True, tag=tag, won=won, **_face_up(card)
    )


def _face_up(card: str) -> dict[str, Hashable]:
    return {"card": narration.role_name(card), "face": pictures.face(card), "camp": camp(ROLES[card].team)}
