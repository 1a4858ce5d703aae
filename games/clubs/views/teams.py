"""Putting members into the teams of a season or a tournament. Teams change nobody's own points."""

from django.http import HttpResponse

from games.clubs import roster, standings
from games.clubs.views.visit import Visit
from games.common.fields import NameForm, cleaned, ids_in
from games.common.names import name_key, shown_name
from games.engine.words import RefusedError, _
from games.models import Competition


def page(visit: Visit, competition: Competition, action: str) -> HttpResponse:
    visit.need_organiser()
    club = visit.club
    teams, names = standings.teams_of(competition, club), dict(club.members.values_list("pk", "name"))
    taken = [pk for members in teams.values() for pk in members]
    return visit.page(
        "teams",
        competition=competition,
        teams=[(name, [(pk, shown_name(names[pk])) for pk in members]) for name, members in teams.items()],
        free=roster.regulars_first(club.pk, roster.listed(club.pk).exclude(pk__in=taken)),
        ticked=ids_in(visit.request.POST.getlist("member")),
        action=action,
    )


def save(visit: Visit, competition: Competition) -> None:
    """Moves the ticked members to the team that is named, or out of any team."""
    posted = visit.request.POST
    ticked = list(visit.club.members.filter(pk__in=ids_in(posted.getlist("member"))).values_list("pk", flat=True))
    if not ticked:
        raise RefusedError(_("Tick the names first."))
    before = standings.teams_of(competition, visit.club)
    teams = {name: [pk for pk in members if pk not in ticked] for name, members in before.items()}
    if "out" not in posted:
        typed = cleaned(NameForm, posted)["name"]
        teams.setdefault(next((name for name in teams if name_key(name) == name_key(typed)), typed), []).extend(ticked)
    competition.update(teams={name: members for name, members in teams.items() if members})
