"""The lobby's screens: the board, the invitation and who sits where, before the cards are dealt."""

from collections import Counter
from typing import NamedTuple

from django.utils.translation import gettext

from games.actions.lobby import free_numbers, rules_in_play
from games.screens.fragments import Screen, fragment
from games.screens.invitation import invitation
from games.state.access import Viewer
from games.state.loaded_room import Scene
from games.wording import narration, pictures
from games.wording.board_guide import board_name


class Place(NamedTuple):
    number: int | None
    name: str = ""
    note: str = ""
    seat_id: int | None = None


def _places(scene: Scene) -> tuple[Place, ...]:
    places = {number: Place(number) for number in range(1, scene.room.size + 1)}
    for number, seat in scene.seated.items():
        is_host = seat.player_id == scene.room.judge_id
        note = gettext("Host") if is_host else gettext("No phone") if seat.lacks_phone else ""
        places[number] = Place(number, seat.name, note, seat.pk)
    return tuple(places.values())


def lobby(scene: Scene, viewer: Viewer) -> Screen:
    room, places = scene.room, _places(scene)
    cards = tuple((pictures.face(key), narration.role_name(key), count) for key, count in Counter(room.cards).items())
    eyes_closed = rules_in_play(scene).get("night") == "in_turn"
    board = fragment("board_summary", name=board_name(room), size=room.size, cards=cards, eyes_closed=eyes_closed)
    free = len(free_numbers(scene))
    if viewer.is_tv:
        regions = {"invitation": invitation(room), "board": board, "places": fragment("places", places=places)}
        return Screen("tv_lobby", regions)
    if not viewer.controls:
        regions = {
            "you": fragment(
                "you", code=room.code, number=viewer.number, name=viewer.seat and viewer.seat.name, free=free
            ),
            "board": board,
            "places": fragment("places", places=places, to_sit=True),
        }
        return Screen("lobby", regions, ("member",) if viewer.seat else ())
    phoneless = [number for number, seat in scene.seated.items() if seat.lacks_phone]
    regions = {
        "invitation": invitation(room),
        "board": board,
        "places": fragment(
            "places",
            places=places,
            to_manage=True,
            waiting=tuple(Place(None, seat.name, seat_id=seat.pk) for seat in scene.waiting),
        ),
        "dealing": fragment(
            "dealing",
            free=free,
            taken=room.size - free,
            size=room.size,
            is_host=room.judge_plays,
            host_unseated=room.judge_plays and viewer.number is None,
            phoneless=narration.seat_names(phoneless) if phoneless and room.judge_plays else "",
            forces_turns=bool(phoneless) and not room.judge_plays and room.rules.get("night") != "in_turn",
            needs_voice=room.judge_plays and room.rules.get("night") == "in_turn",
            may_reopen=viewer.sees_secrets and room.match is not None,
        ),
    }
    return Screen("judge_lobby", regions, ("host",) if room.judge_plays else ())
