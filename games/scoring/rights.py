"""Who may change a game that has been played: an organiser of its club, or its own judge until the game is sealed.

In a casual room, whoever is the judge now may amend every game.
"""

from games.common.refusals import ForbiddenError
from games.engine.words import _
from games.models import Club, Match, Organiser, Person
from games.room.loaded_room import Scene
from games.scoring import amendments, ledger, totals

NOT_HERS = _("Only the judge of that game, or an organiser, can amend it.")
SEALED = _("Only an organiser of the club can amend this game now.")
ORGANISERS_ONLY = _("Only an organiser of the club can do this.")


def amender(match: Match, cookie_hash: str) -> str | None:
    """The name under which this device may amend the game: an organiser's, or blank for its judge. Otherwise None."""
    game = ledger.club_game(match)
    if game is None:
        return "" if cookie_hash in (match.judge.cookie_hash, match.room.judge.cookie_hash) else None
    if organiser := Organiser.at(game.club_id, cookie_hash):
        return organiser.name
    # A seal binds only a finished game, so that live play never waits for an organiser.
    return "" if match.judge.cookie_hash == cookie_hash and not (game.is_sealed and match.ending) else None


def need_amender(match: Match, cookie_hash: str) -> str:
    amendments.lock_game(match)  # The lock stops an organiser's removal or a seal from racing with this check.
    by = amender(match, cookie_hash)
    if by is None:
        raise ForbiddenError(SEALED if match.judge.cookie_hash == cookie_hash else NOT_HERS)
    return by


def need_amender_of_latest_game(scene: Scene) -> str:
    """`need_amender` for the room's present judge, who may not be the judge of its latest game."""
    return need_amender(scene.match, scene.room.judge.cookie_hash)


def check_undo(scene: Scene) -> None:
    """Reopening a game gives the room back to that game's judge, who may since have lost the right to amend it."""
    need_amender_of_latest_game(scene)
    match = scene.match
    if match.judge != scene.room.judge and amender(match, match.judge.cookie_hash) is None:
        raise ForbiddenError(_("Reopening would give that game back to its judge, who may no longer amend it."))


def need_amender_of_every_game(scene: Scene) -> None:
    for match in scene.room.matches.filter(club_game__isnull=False):
        need_amender(match, scene.room.judge.cookie_hash)


def need_right_to_merge(scene: Scene, people: list[Person]) -> str:
    """Checks the right to merge or part these people. A member needs an organiser, whose name is returned."""
    if not (member := totals.members_of([person.pk for person in people]).first()):
        return ""
    Club.lock(member.club_id)
    if not (organiser := Organiser.at(member.club_id, scene.room.judge.cookie_hash)):
        raise ForbiddenError(ORGANISERS_ONLY)
    for person in people:
        person.refresh_from_db()  # Another organiser may have merged him while we waited for the lock.
    return organiser.name
