"""Fouls, amendments and draws at any table, and a room that comes to count for a club in the middle of its evening."""

from django.db.models import Q

from games.common import devices
from games.models import Amendment, Club, Foul, Match
from games.scoring.point_rules import AWARDS, ITEMS
from tests import markup
from tests.site.random_evenings.controls import Request
from tests.site.random_evenings.moves import move

POINTS = ("0", "0.5", "-1", "2.5", "3")


def _any_foul(evening):
    cost = evening.random.choice(("0", "0.5", "2"))
    return {"number": evening.any_number(), "reason": "outside", "words": evening.any_name(), "cost": cost}


@move("game")
def give_or_lift_a_foul(evening):
    foul = _any_foul(evening)
    evening.get(evening.judge, "panel/fouls/", number=foul["number"])
    lifts = markup.values(evening.post(evening.mostly_judge, "foul/", **foul).text, "value", "[name=lift]")
    if lifts and evening.random.random() < 0.3:
        evening.post(evening.mostly_judge, "foul/", number=foul["number"], lift=lifts[0])


@move(weight=0.7)
def amend_a_game(evening):
    if not (matches := list(Match.objects.filter(room__code=evening.code, ending__isnull=False).order_by("pk"))):
        return False
    match = evening.random.choice(matches)
    fields = _any_foul(evening) | {award: evening.any_number() for award in AWARDS}
    fields["foul"] = Foul.objects.filter(entry__match=match).values_list("pk", flat=True).first() or 0
    do = evening.random.choice(("awards", "foul", "foul", "lift", "strike", "restore", "restore"))
    evening.post(evening.mostly_judge, f"{match.get_absolute_url()}points/", do=do, **fields)
    evening.get(evening.anyone, f"{match.get_absolute_url()}points/")
    for row in markup.values(evening.get(evening.anyone, "scores/").text, "href", ".standings a")[:1]:
        evening.get(evening.anyone, row)
    return None


@move("lobby", weight=0.5)
def draw_seats(evening):
    evening.get(evening.judge, "panel/draw/")
    evening.post(evening.mostly_judge, "draw/seats/")


def confirmed(evening, device, url, /, **fields):
    """Posts a form, and says yes to each question that comes back."""
    for _question in range(3):
        answer = evening.post(device, url, **fields)
        offers = {name: markup.values(answer.text, "value", f"button[name={name}]") for name in ("rescore", "moves")}
        if not any(offers.values()):
            return
        fields |= {name: values[0] for name, values in offers.items() if values}


def _club(evening):
    """The club that the room or its games count for, and an organiser. With none, the judge founds one for the room."""
    its_club = Club.objects.filter(Q(rooms__code=evening.code) | Q(games__match__room__code=evening.code))
    if not its_club.exists():
        evening.get(evening.judge, "/clubs/")
        founded = evening.post(evening.judge, "/clubs/", title=evening.code, name="Olga")
        url = founded["Location"].removesuffix("roster/")
        names = [seat.name for seat in evening.scene.seats if evening.random.random() < 0.8]
        evening.post(evening.judge, f"{url}roster/read/", pasted="、".join([*names, "甲", "乙"]))
        evening.post(evening.judge, f"{url}roster/add/", lines="\n".join([*names, "甲", "乙"]))
        confirmed(evening, evening.judge, f"{url}rooms/", code=evening.code)
    club = its_club.first()
    hashes = set(club.organisers.values_list("device__cookie_hash", flat=True))
    return club, next(d for d in evening.devices if devices.cookie_hash_of({devices.COOKIE: d.token}) in hashes)


@move(weight=0.3)
def reverse_an_amendment(evening):
    club, organiser = _club(evening)
    url = f"{club.get_absolute_url()}record/"
    if not (offered := markup.values(evening.get(organiser, url).text, "value", "[name=amendment]")):
        return False
    return confirmed(evening, organiser, f"{url}reverse/", amendment=evening.random.choice(offered[:4]))


@move("lobby", "result", weight=0.3)
def reopen_a_game_and_put_its_result_back(evening):
    club, organiser = _club(evening)
    panel = evening.get(evening.judge, "panel/undo/").text
    if not (steps := markup.values(panel, "value", "[name=first]")):
        return False
    evening.post(evening.judge, "undo/", **markup.fields(panel) | {"first": evening.random.choice(steps)})
    if evening.random.random() < 0.5:
        evening.post(evening.judge, "abandon/")
    for pk in Amendment.objects.filter(what="reopened").order_by("-pk").values_list("pk", flat=True)[:1]:
        evening.post(organiser, f"{club.get_absolute_url()}record/reverse/", amendment=pk)
    return None


@move(weight=0.05)
def detach_the_room_and_think_again(evening):
    club, organiser = _club(evening)
    url = club.get_absolute_url()
    evening.get(organiser, f"{url}rooms/all/")
    with_games = evening.random.choice(({}, {"with_games": 1}))
    confirmed(evening, organiser, f"{url}rooms/detach/", code=evening.code, **with_games)
    for pk in club.amendments.order_by("-pk").values_list("pk", flat=True)[: evening.random.choice((0, 1, 2, 2, 2))]:
        confirmed(evening, organiser, f"{url}record/reverse/", amendment=pk)


@move(weight=0.05)
def forget_a_member(evening):
    club, organiser = _club(evening)
    member = evening.random.choice(list(club.members.order_by("pk")))
    evening.post(organiser, f"{club.get_absolute_url()}members/{member.pk}/forget/")


@move(weight=0.05)
def forget_a_guest(evening):
    club, organiser = _club(evening)
    url = f"{club.get_absolute_url()}roster/"
    guests = markup.values(evening.get(organiser, url).text, "value", "[name=guest]")
    evening.post(organiser, f"{url}guests/forget/", guest=guests[:1] or "Nobody")


@move("closing")
def take_the_games_out_and_delete_the_room(evening):
    club, organiser = _club(evening)
    judge = evening.judge
    evening.post(judge, "delete/")
    confirmed(evening, organiser, f"{club.get_absolute_url()}rooms/detach/", code=evening.code, with_games=1)
    evening.post(judge, "delete/")


@move(weight=0.1)
def read_the_clubs_pages(evening):
    club, organiser = _club(evening)
    member = evening.random.choice(list(club.members.order_by("pk")))
    for page in "", "tv/", "picture/", "games/", "games.csv", "roster/", f"members/{member.pk}/", "settings/":
        evening.get(organiser, club.get_absolute_url() + page)
    evening.post(evening.judge, "standings/show/", on=evening.random.choice("01"))
    for part in (f"{url}standings/" for url in (evening.room_url, club.get_absolute_url())):
        evening.send(evening.anyone, Request("GET", part, {}, by_htmx=True))
    evening.send(evening.anyone, Request("GET", f"{evening.room_url}roster/", {"name": "名"}, by_htmx=True))


@move(weight=0.1)
def mend_the_roster(evening):
    club, organiser = _club(evening)
    url = club.get_absolute_url()
    evening.post(organiser, f"{url}roster/add/", lines=f"{evening.any_name()}\n丙{len(evening.diary)}")
    *others, newest = club.members.order_by("pk")
    one = evening.random.choice(others)
    evening.post(organiser, f"{url}members/{newest.pk}/merge/", member=one.pk)
    if evening.random.random() < 0.5 or not evening.has_walked(f"{url}members/1/part/"):
        evening.post(organiser, f"{url}members/{newest.pk}/part/", person=one.person_id)
    evening.post(organiser, f"{url}members/{one.pk}/rename/", name=evening.any_name())
    evening.post(organiser, f"{url}members/{evening.random.choice(others).pk}/remove/")
    guests = markup.values(evening.get(organiser, f"{url}roster/").text, "value", "[name=guest]")
    same = evening.random.choice(({}, {"same": "", "member": newest.pk}))
    evening.post(organiser, f"{url}roster/guests/", guest=guests[:1] or "Nobody", **same)
    evening.post(evening.judge, "roster/enrol/")


@move(weight=0.1)
def rescore_the_season(evening):
    club, organiser = _club(evening)
    url = f"{club.get_absolute_url()}seasons/"
    season = f"{url}{club.seasons.last().pk}/"
    fields = markup.fields(evening.get(organiser, season).text, "main input")
    fields |= {key: evening.random.choice(POINTS) for key in ITEMS}
    confirmed(evening, organiser, f"{season}save/", **fields)
    evening.post(organiser, f"{url}new/save/", **markup.fields(evening.get(organiser, f"{url}new/").text, "main input"))
    if evening.random.random() < 0.5 or not evening.has_walked(f"{url}1/delete/"):
        confirmed(evening, organiser, f"{url}{evening.random.choice(club.seasons.all()).pk}/delete/")


@move(weight=0.1)
def change_the_organisers(evening):
    club, organiser = _club(evening)
    url = f"{club.get_absolute_url()}settings/"
    evening.post(organiser, f"{url}save/", title=evening.any_name(), time_zone="UTC")
    evening.post(organiser, f"{url}invite/")
    for device in evening.judge, evening.newcomer():
        link = f"/t/{club.invitations.values_list('token', flat=True).first()}/"
        evening.get(device, link)
        evening.post(device, link, name="Pia")
    confirmed(evening, organiser, f"{url}remove/", organiser=club.organisers.last().pk)
    evening.post(organiser, f"{url}link/")


@move("lobby", weight=0.1)
def draw_two_tables(evening):
    club, _organiser = _club(evening)
    evening.post(evening.judge, "draw/present/", member=list(club.members.values_list("pk", flat=True)[:3]))
    panel = evening.get(evening.judge, "panel/tables/").text
    form = {name: markup.values(panel, "value", f"[name={name}]") for name in ("code", "known")}
    evening.post(evening.judge, "draw/tables/", table=["A", "B"], judge=["", ""], **form)


@move("lobby", "result", weight=0.05)
def delete_the_club(evening):
    club, organiser = _club(evening)
    evening.post(organiser, f"{club.get_absolute_url()}settings/delete/", confirm=club.name)
