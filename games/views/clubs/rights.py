"""Who may change a game that has been played: an organiser of its club, or its own judge until the game is sealed.

In a casual room, whoever is the judge now may amend every game.
"""

from games.clubs import amendments, ledger, organisers, totals
from games.engine.words import _
from games.models import Match, Person
from games.state.access import ForbiddenError
from games.state.loaded_room import Scene
from games.views.clubs.visit import ORGANISERS_ONLY

NOT_HERS = _("Only the judge of that game, or an organiser, can amend it.")
SEALED = _("Only an organiser of the club can amend this game now.")


def amender(match: Match, device: str) -> str | None:
    """Under what name this device amends the game: an organiser's, or blank for its judge. None if it may not."""
    game = ledger.club_game(match)
    if game is None:
        return "" if device in (match.judge.device, match.room.judge.device) else None
    if organiser := organisers.organiser_of(game.club_id, device):
        return organiser.name
    # A live game never waits for an organiser.
    return "" if match.judge.device == device and not (game.is_sealed and match.ending) else None


def need_amender(match: Match, device: str) -> str:
    amendments.lock_game(match)  # She cannot be removed, nor the game sealed, between this check and her change.
    by = amender(match, device)
    if by is None:
        raise ForbiddenError(SEALED if match.judge.device == device else NOT_HERS)
    return by


def over_latest_game(scene: Scene) -> str:
    """For whoever runs the room now, who may have taken it over since that game. Gives her name, as `amender` does."""
    return need_amender(scene.match, scene.room.judge.device)


def to_undo(scene: Scene) -> str:
    """Reopening a game gives the room back to its judge, and with it a say that she may have lost."""
    by, match = over_latest_game(scene), scene.match
    if match.judge != scene.room.judge and amender(match, match.judge.device) is None:
        raise ForbiddenError(_("Reopening would give that game back to its judge, who may no longer amend it."))
    return by


def over_every_game(scene: Scene) -> None:
    for match in scene.room.matches.filter(club_game__isnull=False):
        need_amender(match, scene.room.judge.device)


def over_people(scene: Scene, people: list[Person]) -> str:
    """For merging or parting them from a room. If one is a member, it needs an organiser, and gives her name."""
    if not (member := totals.members_of([person.pk for person in people]).first()):
        return ""
    totals.take_turn(member.club_id)
    if not (organiser := organisers.organiser_of(member.club_id, scene.room.judge.device)):
        raise ForbiddenError(ORGANISERS_ONLY)
    for person in people:
        person.refresh_from_db()  # Another organiser may have merged him while we waited for the lock.
    return organiser.name
