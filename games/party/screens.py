"""A party's lobby: the ring of those who have come, round the QR code and the board."""

from itertools import groupby
from typing import NamedTuple

from django.utils.safestring import SafeString
from django.utils.translation import gettext, ngettext

from games.common import addresses, board_guide, narration, pictures
from games.common.qr_codes import qr_code
from games.engine.abilities import Team
from games.engine.boards import MOST_PLAYERS
from games.engine.house_rules import HouseRules
from games.engine.presets import BASE_CARDS
from games.engine.roles import ROLES
from games.engine.words import _
from games.models import Seat
from games.party.table import SWITCHES, follows_head_count
from games.room import lobby
from games.room.access import Viewer
from games.room.loaded_room import Scene
from games.room.screens.fragments import Screen, fragment
from games.room.screens.lobby import notes_of
from games.room.screens.painter import Painter
from games.room.screens.tiles import camp, circle

MOST_ROLES = 5  # More do not fit in a row, so they are summed up by kind.
KINDS = {"wolf": _("Wolves"), "god": _("With powers"), "other": _("Others"), "villager": _("Villagers")}


class Cast(NamedTuple):
    face: pictures.Face
    name: str
    cards: int


def screen(painter: Painter, viewer: Viewer) -> Screen | None:
    scene = painter.scene
    if not (scene.room.is_party and scene.room.in_lobby):
        return None
    regions = painter.once(_shared) | {"you": _dock(scene, viewer)}
    flags = [*(["host"] if viewer.controls else []), *([] if viewer.seat else ["unnamed"])]
    return Screen("party/layouts/party_lobby.html", regions, tuple(flags))


def _shared(scene: Scene) -> dict[str, SafeString]:
    return {"places": _ring(scene), "invitation": _invitation(scene), "board": _board(scene)}


def _ring(scene: Scene) -> SafeString:
    """Every seat that the board still needs is an empty house. A full board that can grow has one more."""
    seated = scene.seated.values()
    newest = max((seat.pk for seat in seated), default=None)
    empty = scene.room.size - len(seated) or int(follows_head_count(scene) and len(seated) < MOST_PLAYERS)
    homes = [
        fragment(
            "party/place.html",
            number=seat.number,
            name=seat.name,
            house=seat.house,
            seat_id=seat.pk,
            tag=_tag(scene, seat),
            is_newest=seat.pk == newest,
        )
        for seat in seated
    ]
    return circle([*homes, *(fragment("party/empty_place.html", is_next=not index) for index in range(empty))])


def _tag(scene: Scene, seat: Seat) -> str:
    if seat.device_id == scene.room.judge_id:
        return gettext("Host")
    return gettext("No phone") if seat.lacks_phone else gettext("New") if seat.is_new else ""


def _invitation(scene: Scene) -> SafeString:
    room = scene.room
    url = room.origin and room.origin + room.get_absolute_url()
    return fragment(
        "party/invitation.html",
        code=room.code,
        url=url,
        qr=url and qr_code(url),
        needs_wifi=addresses.is_on_lan(room.origin),
        is_unreachable=room.origin_is_own and addresses.is_local_only(),
    )


def _board(scene: Scene) -> SafeString:
    room = scene.room
    rules = HouseRules.load(lobby.rules_in_play(scene))
    chosen = [gettext(switch.note) for key, switch in SWITCHES.items() if rules[key] == switch.on]
    return fragment(
        "party/board.html",
        name="" if follows_head_count(scene) else board_guide.board_name(room),
        size=room.size,
        cast=_cast(room.cards),
        wins=_wins(scene),
        notes=(*chosen, *notes_of(scene)),
    )


def _cast(cards: list[str]) -> tuple[Cast, ...]:
    roles = board_guide.card_counts(cards)
    if len(roles) <= MOST_ROLES and set(cards) <= BASE_CARDS:  # The other roles have long names.
        return tuple(Cast(pictures.face(role.key), narration.role_name(role.key), count) for role, count in roles)
    kinds = {kind: dict(group) for kind, group in groupby(roles, key=lambda entry: camp(entry[0].team))}
    return tuple(
        Cast(pictures.face(next(iter(counts)).key), gettext(KINDS[kind]), sum(counts.values()))
        for kind, counts in kinds.items()
    )


def _wins(scene: Scene) -> tuple[str, ...]:
    """Beyond the base cards, a player may change sides or win alone, which two lines cannot tell."""
    room = scene.room
    roles = [ROLES[key] for key in room.cards]
    if not set(room.cards) <= BASE_CARDS:
        return gettext("The good must find the wolves."), gettext("Your card says how you win.")
    wolves = sum(role.team.is_wolf for role in roles)
    good = ngettext("Wolf out: the good win.", "All {n} wolves out: the good win.", wolves).format(n=wolves)
    if room.rules.get("victory") == "all" or not {Team.GOD, Team.VILLAGER} <= {role.team for role in roles}:
        return good, gettext("All the good out: wolves win.")
    return good, gettext("No villager or no power left: wolves win.")


def _dock(scene: Scene, viewer: Viewer) -> SafeString:
    if viewer.seat is None:
        return SafeString()
    seated = scene.seated.values()
    return fragment(
        "party/dock.html",
        number=viewer.number,
        is_host=viewer.controls,
        size=scene.room.size,
        missing=scene.room.size - len(seated),
        waiting=len(scene.waiting),
        lacks_phone=any(seat.lacks_phone for seat in seated),
    )
