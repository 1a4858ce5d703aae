"""Giving the view from above and taking it back. The table is told of each."""

from games.actions import notices
from games.engine.words import RefusedError, _
from games.models import Seat
from games.state import onlookers
from games.state.loaded_room import Scene
from games.state.onlookers import Grant


def give(scene: Scene, seat: Seat) -> None:
    if seat in onlookers.people(scene):
        return
    if not onlookers.may_have(scene, seat):
        raise RefusedError(_("A player can have this view only when out, and past any shot, last words and badge."))
    _store(scene, [*scene.match.onlookers, onlookers.grant_to(seat)])
    _tell(scene, "above_given", seat)


def take_back(scene: Scene, seat: Seat) -> None:
    if seat in onlookers.people(scene):
        _store(scene, [grant for grant in scene.match.onlookers if grant.get("seat") != seat.pk])
        _tell(scene, "above_taken", seat)


def give_to_stream(scene: Scene, code: str) -> None:
    """A room has one stream's screen, so this takes the view from any other."""
    if not onlookers.is_stream_code(code):
        raise RefusedError(
            _("That is not a screen's code. Check the eight characters at the foot of the stream's page.")
        )
    if onlookers.is_players_code(scene, code):
        raise RefusedError(_("That code belongs to a player's phone."))
    if onlookers.is_streamed(scene) and scene.room.stream_code == code:
        return
    scene.room.stream_code = code
    scene.room.save(update_fields=["stream_code"])
    _store(scene, [*_to_people(scene), onlookers.grant_to_stream(code)])
    notices.tell_table(scene, "above_given")


def take_back_from_stream(scene: Scene) -> None:
    if onlookers.is_streamed(scene):
        _store(scene, _to_people(scene))
        notices.tell_table(scene, "above_taken")


def review(scene: Scene, stamp_before: str | None) -> None:
    """Runs after any change to a room, and ends each grant that no longer holds, so that none comes back by itself."""
    match = scene.room.match
    if match is None or not match.onlookers:
        return
    was_undone = match.stamp != stamp_before
    for seat in onlookers.people(scene):
        is_back = seat.number and scene.game.public.seats[seat.number - 1].alive
        if is_back or (was_undone and not onlookers.may_have(scene, seat)):
            take_back(scene, seat)
    holding = [onlookers.grant_to(seat) for seat in onlookers.people(scene)]
    holding += [onlookers.grant_to_stream(scene.room.stream_code)] if onlookers.is_streamed(scene) else []
    if len(holding) < len(match.onlookers):  # The game has ended, or a place has moved to another phone.
        _store(scene, holding)


def _to_people(scene: Scene) -> list[Grant]:
    return [grant for grant in scene.match.onlookers if "stream" not in grant]


def _store(scene: Scene, grants: list[Grant]) -> None:
    scene.match.onlookers = grants
    scene.match.save(update_fields=["onlookers"])


def _tell(scene: Scene, what: str, seat: Seat) -> None:
    notices.tell_table(scene, what, [seat.number] if seat.number else [], "" if seat.number else seat.name)
