"""What anyone with a club's link may read: standings, games, members and the spreadsheet."""

from typing import Any

from django.core.paginator import Paginator
from django.http import HttpResponse
from django.utils import timezone
from django.utils.translation import gettext

from games.clubs import roster, season_csv, standings
from games.clubs.views.visit import Visit
from games.common.narration import winner_line
from games.common.qr_codes import scannable
from games.common.refusals import MissingError
from games.debrief import keepsakes
from games.debrief.picture_pages import NO_POINTS, picture_page
from games.engine.words import RefusedError, _
from games.models import Club, Match, Member, Season
from games.scoring import ledger, scores
from games.scoring.point_rules import ITEMS, Score, in_full
from games.scoring.spreadsheet import download

ON_TV, A_TV_COLUMN = 20, 10
GAMES_PER_PAGE = 30
OPEN_ROOMS, CASUAL_ROOMS = 20, 5


def live_table(club: Club, season: Season, most: int | None = None) -> dict[str, Any]:
    """The context of `standings.html`, which polls with its `edition` to learn whether the standings have changed."""
    places = standings.places(season)[:most]
    length = A_TV_COLUMN if most else roster.MOST_MEMBERS
    return {
        "season": season,
        "columns": [places[start : start + length] for start in range(0, len(places), length)],
        "podium": [] if most else standings.podium(places),
        "edition": edition(club, season),
        "tie_breaks": gettext(standings.TIE_BREAKS),
    }


def edition(club: Club, season: Season) -> str:
    return f"{season.pk}.{club.revision}"


def home(visit: Visit) -> HttpResponse:
    club, season = visit.club, visit.season()
    seasons = list(club.seasons.all())
    context = live_table(club, season) | {"seasons": seasons, **scannable(visit.request, club.get_absolute_url())}
    context["scoring"] = [(ITEMS[key].label, halves) for key, halves in in_full(season.scoring).items()]
    if visit.organiser:
        casual = visit.organiser.device.judged_rooms.filter(club=None, match__practice=False)
        context |= {
            "casual_rooms": casual.order_by("-pk")[:CASUAL_ROOMS],
            "rooms": club.rooms.filter(closed="").order_by("-pk")[:OPEN_ROOMS],
            "boards": club.boards.order_by("name"),
            "has_guests": bool(roster.guests(club)),
            "is_off_season": not any(other.covers(club.today) for other in seasons),
            "lacks_own_link": not visit.organiser.device.own_links.exists(),
        }
    return visit.page("home", **context)


def tv(visit: Visit) -> HttpResponse:
    return visit.page("tv", on_tv=True, **live_table(visit.club, visit.season(), ON_TV))


def latest_standings(visit: Visit) -> HttpResponse:
    season, on_tv = visit.season(), "tv" in visit.request.GET
    if visit.request.GET.get("seen") == edition(visit.club, season):
        return HttpResponse(status=204)
    return visit.page("standings", on_tv=on_tv, **live_table(visit.club, season, ON_TV if on_tv else None))


def games(visit: Visit) -> HttpResponse:
    season = visit.season()
    finished = (
        Match.objects.filter(club_game__season=season, ending__isnull=False).select_related("room").order_by("-pk")
    )
    page = Paginator(finished, GAMES_PER_PAGE).get_page(visit.request.GET.get("page"))
    rows = [(match, winner_line((match.ending or {})["winner"])) for match in page]
    return visit.page("games", season=season, page=page, games=rows)


def spreadsheet(visit: Visit) -> HttpResponse:
    season = visit.season()
    return download(season_csv.as_csv(season), f"werewolf-season-{season.first_day:%Y%m%d}.csv")


def member_of(club: Club, pk: int) -> Member:
    if member := club.members.filter(pk=pk).select_related("person").first():
        return member
    raise MissingError(_("This name is no longer on the roster."))


def member(visit: Visit, pk: int) -> HttpResponse:
    club, season = visit.club, visit.season()
    member = club.members.get(person=member_of(club, pk).person.root_id)
    tally = standings.tally_of(member, season)
    entries = ledger.of_person(member.person_id).filter(ledger.during(season), won__isnull=False).order_by("-pk")
    page = Paginator(entries.values_list("pk", flat=True), GAMES_PER_PAGE).get_page(visit.request.GET.get("page"))
    context: dict[str, Any] = {
        "member": member,
        "season": season,
        "seasons": club.seasons.all(),
        "rank": next((place.rank for place in standings.places(season) if place.member_id == member.pk), None),
        "tally": tally,
        "aim": Score(games=tally.times("hit", "miss"), wins=tally.times("hit")),  # His exile votes as a good player.
        **scores.win_rates(entries),
        "page": page,
        "results": ledger.results(entries.filter(pk__in=list(page))),
    }
    if visit.organiser and member.name:
        context["others"] = roster.listed(club.pk).exclude(pk=member.pk).values_list("pk", "name")
        # A person merged by way of another merged person is parted along with that person, so gets no row.
        merged = member.person.merged.filter(came_with__merged_into=None).order_by("-pk")
        context["merged"] = [(person.pk, ledger.name_of(person.pk)) for person in merged]
    return visit.page("member", **context)


def picture(visit: Visit) -> HttpResponse:
    club, season = visit.club, visit.season()
    rows = standings.places(season)
    if not rows:
        raise RefusedError(NO_POINTS)
    days = f"{season.first_day} – {season.last_day or club.today}"
    blocks = keepsakes.of_standings(club.name, [season.name, days], rows)
    blocks.append({"kind": "note", "text": gettext(standings.TIE_BREAKS)})
    back = f"{club.get_absolute_url()}?season={season.pk}"
    return picture_page(visit.request, gettext("Standings picture"), back, blocks, timezone.now())
