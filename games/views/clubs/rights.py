"""Who may change a game that has been played: its own judge, or an organiser of its club.

In a casual room, whoever is the judge now may amend every game.
"""

from games.clubs import organisers
from games.engine.words import _
from games.models import Match
from games.state.access import ForbiddenError
from games.state.loaded_room import Scene

NOT_HERS = _("Only the judge of that game, or an organiser, can amend it.")


def amender(match: Match, device: str) -> str | None:
    """Under what name this device amends the game: an organiser's, or blank for its judge. None if it may not."""
    if organiser := organisers.organiser_of(match.room.club_id, device):
        return organiser.name
    is_hers = match.judge.device == device or (match.room.club_id is None and match.room.judge.device == device)
    return "" if is_hers else None


def need_amender(match: Match, device: str) -> str:
    by = amender(match, device)
    if by is None:
        raise ForbiddenError(NOT_HERS)
    return by


def over_latest_game(scene: Scene) -> str:
    """For whoever runs the room now, who may have taken it over since that game. Gives her name, as `amender` does."""
    return need_amender(scene.match, scene.room.judge.device) if scene.room.club_id else ""


def _is_club_room_of_plain_judge(scene: Scene) -> bool:
    room = scene.room
    return room.club_id is not None and organisers.organiser_of(room.club_id, room.judge.device) is None


def over_every_game(scene: Scene) -> None:
    if _is_club_room_of_plain_judge(scene) and scene.room.matches.exclude(judge=scene.room.judge).exists():
        raise ForbiddenError(NOT_HERS)


def to_delete(scene: Scene) -> None:
    """Deleting a room would take its games out of the standings with no record."""
    if _is_club_room_of_plain_judge(scene) and scene.room.matches.filter(lineup__won__isnull=False).exists():
        raise ForbiddenError(_("This room's games count for a club, so only an organiser can delete it."))
