"""What a tournament adds to its rooms' screens. Any other room gets nothing, and costs no query."""

from django.utils.translation import gettext

from games.clubs import draws
from games.models import Entrant
from games.room.access import Viewer
from games.room.loaded_room import Scene
from games.room.screens.fragments import Screen, fragment
from games.room.screens.painter import Painter, notice
from games.scoring import ledger
from games.tournaments.at_table import fixture_in
from games.tournaments.overview import round_title


def way_to_event(painter: Painter, viewer: Viewer) -> Screen | None:
    """Sends a phone that has no seat in this round to the event's page, which brings it back at its next draw."""
    room = painter.scene.room
    if room.tournament_id is None or viewer.device or viewer.is_tv or draws.table_of(room, viewer.cookie_hash):
        return None
    own = Entrant.objects.filter(
        tournament=room.tournament_id, device__cookie_hash=viewer.cookie_hash, is_waiting=False
    )
    entrant, fixture = own.select_related("tournament").first(), fixture_in(room)
    # A player whose seat is still on his last phone stays, to ask for it.
    if (
        entrant is None
        or entrant.part == Entrant.WATCHES
        or (fixture and entrant.member_id and entrant.member_id in fixture.seats)
    ):
        return None
    return notice(fragment("tournaments/onward.html", url=entrant.tournament.get_absolute_url()))


def mark_lobby(painter: Painter, viewer: Viewer, screen: Screen) -> Screen:
    return (
        screen.plus({}, "in_event") if painter.scene.room.tournament_id and screen.is_one_of("judge_lobby") else screen
    )


def lobby_note(scene: Scene) -> str:
    if scene.room.tournament_id is None:
        return ""
    fixture = fixture_in(scene.room)
    if fixture is None or ledger.with_result(fixture.games.all()).exists():
        return gettext("This table is waiting for the event's next draw.")
    return f"{fixture.round.stage.tournament.name} · {round_title(fixture.round)}"
