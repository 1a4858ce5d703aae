"""A season or a tournament as a spreadsheet, with a row for each player in each game that counts."""

from collections.abc import Iterator, Mapping

from django.db.models import QuerySet
from django.utils.translation import gettext

from games.common.board_guide import board_name
from games.common.names import shown_name
from games.common.narration import listing, role_name
from games.engine.roles import ROLES
from games.engine.words import _
from games.models import Appearance, Club, ClubGame, Match
from games.scoring import ledger, wording
from games.scoring.point_rules import AWARDS, CAMPS, COUNTED, ITEMS, SKILLS, TIMES, WINS, Tally, as_points, in_full
from games.scoring.spreadsheet import as_file, as_text

# People's formulas name columns by place, so a new one goes at the end.
HEADINGS = (
    *(_("Game"), _("Started"), _("Table"), _("Board"), _("Seat"), _("Name"), _("Member"), _("Role"), _("Camp")),
    *(_("Wins"), *(ITEMS[award].label for award in AWARDS), _("Votes for a wolf"), _("Votes that missed")),
    *(_("Warnings"), _("Deducted"), _("Reasons"), _("Points")),
    *(_("Event"), _("Stage"), _("Round"), _("Table number"), _("On paper"), _("Bonuses")),
    *(ITEMS[skill].label for skill in SKILLS),
)
_WHERE = ("round__stage__tournament__name", "round__stage__name", "round__number", "number")  # Of a game's fixture.


def as_csv(club: Club, games: QuerySet[ClubGame], scoring: Mapping[str, int]) -> bytes:
    return as_file([gettext(heading) for heading in HEADINGS], _rows(club, games, in_full(scoring)))


def _shared_cells(club: Club, games: QuerySet[ClubGame]) -> dict[int, tuple[list[object], list[object]]]:
    """By match id, the two runs of cells that a game's rows share. A room's code would let a reader in."""
    places = {
        match_id: where for match_id, *where in games.values_list("match", *(f"fixture__{path}" for path in _WHERE))
    }
    matches = Match.objects.filter(club_game__in=games).select_related("room")
    cells: dict[int, tuple[list[object], list[object]]] = {}
    for match in matches.only("started_at", "preset", "board_name", "on_paper", "room__table_name"):
        event, stage, number, table = places[match.pk]
        table_name = gettext("Table {n}").format(n=table) if table else match.room.table_name
        cells[match.pk] = (
            [f"{club.local(match.started_at):%Y-%m-%d %H:%M}", as_text(table_name), as_text(board_name(match))],
            [as_text(event or ""), as_text(stage or ""), number or "", table or "", int(match.on_paper)],
        )
    return cells


def _rows(club: Club, games: QuerySet[ClubGame], scoring: Mapping[str, int]) -> Iterator[list[object]]:
    shared, members = _shared_cells(club, games), dict(club.members.values_list("person", "name"))
    roles, camps = {key: role_name(key) for key in ROLES}, {key: gettext(name) for key, name in CAMPS.items()}
    entries = Appearance.objects.filter(COUNTED, match__club_game__in=games).exclude(person=None)
    fouls = ledger.fouls_by_entry(entries)
    numbers: dict[int, int] = {}
    fields = entries.values("pk", "match", "number", "name", "card", "side", whose=ledger.CREDITED, **TIMES)
    for row in fields.order_by("match", "number"):
        own, (when, where) = fouls.get(row["pk"], []), shared[row["match"]]
        tally = Tally.of(row, scoring, (foul.halves for foul in own))
        yield [
            numbers.setdefault(row["match"], len(numbers) + 1),
            *when,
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
            *where,
            as_points(tally.bonus),
            *(tally.times(skill) for skill in SKILLS),
        ]
