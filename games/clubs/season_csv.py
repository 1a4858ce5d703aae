"""A season as a spreadsheet, with a row for each player in each game that counts."""

from collections import defaultdict
from collections.abc import Iterator

from django.utils.translation import gettext

from games.common.board_guide import board_name
from games.common.names import shown_name
from games.common.narration import listing, role_name
from games.engine.roles import ROLES
from games.engine.words import _
from games.models import Appearance, Foul, Match, Season
from games.scoring import ledger, wording
from games.scoring.point_rules import AWARDS, CAMPS, COUNTED, ITEMS, TIMES, WINS, Tally, as_points, counts_in, in_full
from games.scoring.spreadsheet import as_file, as_text

HEADINGS = (
    *(_("Game"), _("Started"), _("Table"), _("Board"), _("Seat"), _("Name"), _("Member"), _("Role"), _("Camp")),
    *(_("Wins"), *(ITEMS[award].label for award in AWARDS), _("Votes for a wolf"), _("Votes that missed")),
    *(_("Warnings"), _("Deducted"), _("Reasons"), _("Points")),
)


def as_csv(season: Season) -> bytes:
    return as_file([gettext(heading) for heading in HEADINGS], _rows(season))


def _games(season: Season) -> dict[int, list[str]]:
    """By match id, the cells that a game's rows share. The room's code is left out, since it would let a reader in."""
    club = season.club
    matches = Match.objects.filter(club_game__season=season).select_related("room")
    return {
        match.pk: [
            f"{club.local(match.started_at):%Y-%m-%d %H:%M}",
            as_text(match.room.table_name),
            as_text(board_name(match)),
        ]
        for match in matches.only("started_at", "preset", "board_name", "room__table_name")
    }


def _rows(season: Season) -> Iterator[list[object]]:
    games, scoring = _games(season), in_full(season.scoring)
    members = dict(season.club.members.values_list("person", "name"))
    roles, camps = {key: role_name(key) for key in ROLES}, {key: gettext(name) for key, name in CAMPS.items()}
    entries = Appearance.objects.filter(COUNTED, match__club_game__season=season).exclude(person=None)
    fouls = defaultdict(list)
    for foul in Foul.objects.filter(entry__in=entries):
        fouls[foul.entry_id].append(foul)
    numbers: dict[int, int] = {}
    fields = entries.values("pk", "match", "number", "name", "card", "side", whose=ledger.CREDITED, **TIMES)
    for row in fields.order_by("match", "number"):
        own = fouls.get(row["pk"], [])
        tally = Tally(counts_in(row), sum(foul.halves for foul in own), scoring)
        yield [
            numbers.setdefault(row["match"], len(numbers) + 1),
            *games[row["match"]],
            row["number"],
            as_text(shown_name(members.get(row["whose"], row["name"]))),
            int(row["whose"] in members),
            roles[row["card"]],
            camps.get(row["side"], camps[""]),
            tally.times(*WINS),
            *(tally.times(key) for key in (*AWARDS, "hit", "miss")),
            sum(not foul.halves for foul in own),
            as_points(tally.deducted),
            as_text(listing(wording.why(foul.reason, foul.words) for foul in own)) if own else "",
            tally.score.points,
        ]
