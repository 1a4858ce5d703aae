"""Granting and revoking the view from above. The whole room is told of what the judge does with it."""

from collections.abc import Callable

from games.above import onlookers
from games.above.onlookers import Permit
from games.engine.words import RefusedError, _
from games.models import Device, Seat
from games.room import notices
from games.room.loaded_room import Scene
from games.room.out_players import has_finished

AFTER_GIVING: list[Callable[[Scene, Seat], None]] = []  # This spectator or player has just been shown the cards.

NOTICES = {
    "above_given": notices.Wording(_("The view from above was given to {who}."), ends_with_game=True),
    "above_taken": notices.Wording(_("The view from above was taken from {who}."), ends_with_game=True),
}


def give(scene: Scene, seat: Seat) -> None:
    if seat in onlookers.people(scene):
        return
    if not onlookers.may_have(scene, seat):
        raise RefusedError(_("A player can have this view only when out, and past any shot, last words and badge."))
    _permit(scene, seat)
    _tell(scene, "above_given", seat)


def fix_at_deal(scene: Scene) -> None:
    """Where there is a judge, she gives the view herself."""
    if scene.room.out_see_all and scene.room.judge_plays:
        scene.match.update(out_see_all=True)


def give_after_guess(scene: Scene, seat: Seat) -> None:
    """All knew of this before the deal, so it needs no notice. Every screen still names who has the view."""
    if scene.match.out_see_all and onlookers.may_have(scene, seat):
        _permit(scene, seat)


def _permit(scene: Scene, seat: Seat) -> None:
    scene.match.update(onlookers=[*scene.match.onlookers, onlookers.permit_for(seat), onlookers.trace_of(seat)])
    for hook in AFTER_GIVING:
        hook(scene, seat)


def take_back(scene: Scene, seat: Seat) -> None:
    if seat in onlookers.people(scene):
        scene.match.update(onlookers=[permit for permit in scene.match.onlookers if permit.get("seat") != seat.pk])
        _tell(scene, "above_taken", seat)


def give_to_stream(scene: Scene, code: str) -> None:
    """A room has only one stream screen, so this replaces the permit of any earlier one."""
    if not onlookers.is_stream_code(code):
        raise RefusedError(
            _("That is not a screen's code. Check the eight characters at the foot of the stream's page.")
        )
    if onlookers.is_players_code(scene, code):
        raise RefusedError(_("That code belongs to a player's phone."))
    if onlookers.is_streamed(scene) and scene.room.stream_code == code:
        return
    scene.room.update(stream_code=code)
    scene.match.update(
        onlookers=[*_without_stream(scene), onlookers.permit_for_stream(code), onlookers.trace_of_stream(code)]
    )
    notices.tell_table(scene, "above_given")


def take_back_from_stream(scene: Scene) -> None:
    """Also runs when the judge changes: a stream screen is anonymous, and could belong to the former judge."""
    if onlookers.is_streamed(scene):
        scene.match.update(onlookers=_without_stream(scene))
        notices.tell_table(scene, "above_taken")


def check_new_device(scene: Scene, seat: Seat, device: Device) -> None:
    """Keeps a seat that still has a part to play from a device that has had the view, unless it had it in that seat."""
    if not (scene.is_live and seat.number) or has_finished(scene.game.public, scene.game.events, seat.number):
        return
    names = device.pk, onlookers.stream_code(scene.room.code, device.cookie_hash)
    if any(trace["seen_by"] in names and trace["at"] != seat.pk for trace in onlookers.traces(scene)):
        raise RefusedError(_("That device has seen every card in this game, so it cannot take a living player's seat."))


def review(scene: Scene, stamp_before: str | None) -> None:
    """An `AFTER_CHANGE` hook that deletes lapsed permits, so that a later change cannot make one valid again."""
    match = scene.room.match
    if match is None or not match.onlookers:
        return
    was_undone = match.stamp != stamp_before
    for seat in onlookers.people(scene):
        is_back = seat.number and scene.game.public.seats[seat.number - 1].alive
        if is_back or (was_undone and not onlookers.may_have(scene, seat)):
            take_back(scene, seat)
    holding = [onlookers.permit_for(seat) for seat in onlookers.people(scene)]
    holding += [onlookers.permit_for_stream(scene.room.stream_code)] if onlookers.is_streamed(scene) else []
    holding += onlookers.traces(scene)
    if len(holding) < len(match.onlookers):  # The game has ended, or a seat has moved to another device.
        scene.match.update(onlookers=holding)


def _without_stream(scene: Scene) -> list[Permit]:
    return [permit for permit in scene.match.onlookers if "stream" not in permit]


def _tell(scene: Scene, what: str, seat: Seat) -> None:
    notices.tell_table(scene, what, [seat.number] if seat.number else [], "" if seat.number else seat.name)
