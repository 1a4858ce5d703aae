"""What anyone with a club's link may read: standings, games, members and the spreadsheet."""

from typing import Any

from django.core.paginator import Paginator
from django.http import HttpResponse

from games.clubs import figures, games_csv, pictures, roster, schemes, standings
from games.clubs.views.visit import Visit
from games.common.narration import winner_line
from games.common.qr_codes import scannable
from games.common.refusals import MissingError
from games.engine.words import _
from games.models import Club, Match, Member, Season
from games.scoring import ledger
from games.scoring.spreadsheet import download

ON_TV, A_TV_COLUMN = 20, 10
OPEN_ROOMS, CASUAL_ROOMS = 20, 5


def live_table(season: Season, most: int | None = None, *, tonight: bool = False) -> dict[str, Any]:
    """The context of `standings.html`, which polls with its `edition` to learn whether the standings have changed."""
    club, played = season.club, season.games.all()
    ranked = standings.of_tonight(season, club, played) if tonight else standings.of_season(season)
    places, length = ranked.places[:most], A_TV_COLUMN if most else roster.MOST_MEMBERS
    which = "tv=1" if most else f"season={season.pk}"
    return {
        "season": season,
        "standings": ranked,
        "columns": [places[start : start + length] for start in range(0, len(places), length)],
        "query": f"seen={edition(club, season)}&tonight={tonight:d}&{which}",
        "tonight": tonight,
        "links": not most,
        "offers_tonight": not most and (tonight or standings.tonight(club, played).exists()),
    }


def edition(club: Club, season: Season) -> str:
    return f"{season.pk}.{club.revision}"


def _is_tonight(visit: Visit) -> bool:
    return visit.request.GET.get("tonight") == "1"


def home(visit: Visit) -> HttpResponse:
    club, season = visit.club, visit.season()
    seasons = list(club.seasons.all())
    context = live_table(season, tonight=_is_tonight(visit)) | scannable(visit.request, club.get_absolute_url())
    context |= {"seasons": seasons, "scoring": schemes.in_lines(season)}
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
    return visit.page("tv", on_tv=True, **live_table(visit.season(), ON_TV, tonight=_is_tonight(visit)))


def latest_standings(visit: Visit) -> HttpResponse:
    season, on_tv = visit.season(), "tv" in visit.request.GET
    if visit.request.GET.get("seen") == edition(visit.club, season):
        return HttpResponse(status=204)
    return visit.page(
        "standings", on_tv=on_tv, **live_table(season, ON_TV if on_tv else None, tonight=_is_tonight(visit))
    )


def games(visit: Visit) -> HttpResponse:
    season = visit.season()
    finished = (
        Match.objects.filter(club_game__season=season, ending__isnull=False)
        .select_related("room")
        .order_by("-started_at", "-pk")
    )
    page = Paginator(finished, figures.GAMES_PER_PAGE).get_page(visit.request.GET.get("page"))
    rows = [(match, winner_line((match.ending or {})["winner"])) for match in page]
    return visit.page("games", season=season, page=page, games=rows)


def spreadsheet(visit: Visit) -> HttpResponse:
    season = visit.season()
    return download(
        games_csv.as_csv(visit.club, season.games.all(), season.scoring),
        f"werewolf-season-{season.first_day:%Y%m%d}.csv",
    )


def member_of(club: Club, pk: int) -> Member:
    if member := club.members.filter(pk=pk).select_related("person").first():
        return member
    raise MissingError(_("This name is no longer on the roster."))


def member(visit: Visit, pk: int) -> HttpResponse:
    club, season = visit.club, visit.season()
    member = club.members.get(person=member_of(club, pk).person.root_id)
    entries = ledger.of_person(member.person_id).filter(ledger.during(season))
    context = figures.of(club, entries, standings.tally_of(member, season), visit.request.GET.get("page")) | {
        "member": member,
        "season": season,
        "seasons": club.seasons.all(),
        "place": standings.of_season(season).place_of(member.pk),
    }
    if visit.organiser and member.name:
        context["others"] = roster.listed(club.pk).exclude(pk=member.pk).values_list("pk", "name")
        # A person merged by way of another merged person is parted along with that person, so gets no row.
        merged = member.person.merged.filter(came_with__merged_into=None).order_by("-pk")
        context["merged"] = [(person.pk, ledger.name_of(person.pk)) for person in merged]
    return visit.page("member", **context)


def picture(visit: Visit) -> HttpResponse:
    club, season = visit.club, visit.season()
    back = f"{club.get_absolute_url()}?season={season.pk}"
    if _is_tonight(visit):
        ranked = standings.of_tonight(season, club, season.games.all())
        days, back = str(club.today), f"{back}&tonight=1"
    else:
        ranked, days = standings.of_season(season), f"{season.first_day} – {season.last_day or club.today}"
    return pictures.page(visit.request, club.name, [season.name, days], ranked, back)
