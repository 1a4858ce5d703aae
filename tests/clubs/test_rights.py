"""Who may change a club, and how little of it anything else gives away."""

import logging
from datetime import timedelta

import pytest
from django.utils import timezone

from games.clubs import organisers
from games.clubs.urls import club_patterns, member_patterns
from games.models import ClubInvitation, Grant, SavedBoard
from tests import markup
from tests.clubs.circle import BOARD, NAMES, Circle, link_in, submit, table_in
from tests.support.rooms import Device, Party, refusal
from werewolf.server.logs import DiscreetFormatter

pytestmark = pytest.mark.django_db

READABLE = {"", "standings/", "tv/", "picture/", "games/", "games.csv", "record/", "members/<int:pk>/"}
ROUTES = {str(pattern.pattern) for pattern in club_patterns} | {
    f"members/<int:pk>/{pattern.pattern}" for pattern in member_patterns
}


@pytest.mark.slow
def test_the_link_reads_the_results_and_nobody_but_an_organiser_gets_further():
    circle = Circle()
    table = circle.table().play()
    outsiders = Device(), table[1], table.give_to_judge(), Circle(title="Other").organiser
    revision = circle.club.revision

    for route in ROUTES:
        row = circle.club.seasons.get() if route.startswith("seasons") else circle.club.members.first()
        url = circle.url + route.replace("<int:pk>", str(row.pk))
        for device in outsiders:
            page = device.open(url)
            assert page.status_code in ((200,) if route in READABLE else (403, 405)), route
            assert device.send(url).status_code in (403, 405), route
            assert route not in READABLE or device is table[1] or device is table.judge or table.code not in page.text
    assert circle.club.revision == revision
    for device in outsiders:
        submit(device, "/new/", 403, club=circle.pk, **BOARD)


@pytest.mark.slow
def test_a_room_code_shows_nothing_of_a_club_but_names_until_an_organiser_puts_standings_on_the_tv():
    circle = Circle([*NAMES, "Hugo"], title="Moonlit")
    circle.table(["Hugo", *NAMES[1:]]).play("wolves")
    table = circle.table()

    def seen():
        paths = ("", "tv/", "scores/", "scores.csv", "standings/", "panel/menu/", "panel/draw/", "panel/tables/")
        return "".join(device.open(path).text for path in paths for device in (table.visitor(), table[1]))

    for stage in (lambda: None, table.deal, table.end):
        stage()
        assert not any(secret in seen() for secret in (circle.club.key, "Moonlit", "Hugo", "Season"))
    refusal(table[1].send("standings/show/", on="1"), 403)
    table.judge.tap("standings/show/", on="1")
    source = markup.value(table.visitor().open("tv/").text, "hx-get", ".season-standings")
    assert "Hugo" in [row[1] for row in table_in(table.visitor().open(source).text)]
    assert circle.club.key not in seen()


def test_a_judge_who_is_no_organiser_changes_only_her_own_games():
    circle = Circle()
    table = circle.table().play("wolves")
    organisers_game = table.match
    table.judge.tap("again/")
    table.judge.tap(table.seat_url(7, "judge"), name="Olga")
    judge = table.judge = table[7]

    assert circle.club.key not in judge.html()
    table.amend("strike", 403, match=organisers_game)
    for path in ("mvp/", "undo/", "scores/merge/", "delete/", "roster/enrol/", "draw/tables/", "standings/show/"):
        refusal(judge.send(path, number=1, first=1), 403)
    table.play("wolves").amend("awards", mvp=1)
    table.amend("strike", 403, device=table[1])
    assert circle.points()["Ann"] == "7"
    assert markup.words(judge.open(f"{table.match.get_absolute_url()}points/").text, "#amendments small bdi") == "Judge"


def test_taking_an_organisers_name_gives_no_right_and_erases_none_of_her_games():
    circle = Circle(["Olga", *NAMES])
    circle.table(["Olga", *NAMES[1:]]).play("wolves")
    impostor = circle.table(["Olga", *NAMES[1:]]).play("wolves")[1]

    assert "Games 1 " in markup.words(impostor.open("/me/").text, ".figures")
    assert circle.club.key not in impostor.open("/").text + impostor.open("/clubs/").text
    submit(impostor, "/me/delete/")
    assert circle.points()["Olga"] == "6"


def test_an_invitation_makes_one_organiser_and_only_when_confirmed():
    circle, pia = Circle(), Device()
    circle.do("settings/invite/")
    link = link_in(circle.read("settings/", circle.organiser))

    assert "Organise Moon" in pia.open(link).text
    assert pia.open(circle.url + "settings/").status_code == 403
    submit(circle.organiser, link, name="Olga")
    submit(pia, link, name="Pia")
    submit(Device(), link, 409, name="Quin")

    assert markup.words(circle.read("settings/", pia), "#organisers summary bdi") == "Olga Pia"


def test_an_invitation_ends_with_time_or_a_removal_and_the_last_organiser_stays():
    circle = Circle()
    pia = circle.invite()
    olga_id, pia_id = circle.club.organisers.values_list("pk", flat=True)
    for spoil in (
        lambda: ClubInvitation.objects.update(created_at=timezone.now() - timedelta(days=1)),
        lambda: circle.do("settings/remove/", organiser=pia_id),
    ):
        circle.do("settings/invite/")
        link = link_in(circle.read("settings/", circle.organiser))
        spoil()
        submit(Device(), link, 409, name="Quin")

    assert pia.open(circle.url + "roster/").status_code == 403
    assert "at least one organiser" in circle.do("settings/remove/", 409, organiser=olga_id)


def test_an_organisers_rights_move_by_her_own_link_or_the_owners():
    circle, new, found = Circle(), Device(), Device()
    submit(circle.organiser, "/me/link/")

    submit(new, link_in(circle.organiser.open("/me/link/").text))
    submit(found, f"/t/{Grant.objects.create(kind='club', subject=circle.pk).token}/")

    statuses = [device.open(circle.url + "roster/").status_code for device in (circle.organiser, new, found)]
    assert statuses == [403, 200, 200]


def test_a_clubs_setups_are_kept_by_its_organisers_and_offered_to_its_judges():
    circle = Circle()
    circle.organiser.tap("/new/boards/", name="Friday", club=circle.pk, **BOARD)
    judge, stranger = circle.table().give_to_judge(), Device()
    board = SavedBoard.objects.get()

    assert (board.club_id, board.device_id) == (circle.pk, None)
    opening = markup.value(circle.read("", circle.organiser), "href", ".chip")
    fields = markup.fields(circle.invite().open(opening).text)
    assert (fields["board"], fields["club"], fields["players"]) == (f"saved-{board.pk}", str(circle.pk), "7")
    assert "Friday" in judge.open("setup/").text
    assert "Friday" not in stranger.open(opening).text
    refusal(judge.send(f"/new/boards/{board.pk}/delete/"), 403)
    stranger.tap(f"/new/boards/{board.pk}/delete/")
    judge.tap("/new/boards/", name="Friday", club=circle.pk, **BOARD | {"card_villager": 3})
    assert list(circle.club.boards.values_list("cards", flat=True)) == [board.cards]


def test_a_replaced_link_stops_working_and_no_link_reaches_the_log():
    circle = Circle()

    new = circle.do("settings/link/")

    assert (Device().open(circle.url).status_code, Device().open(new).status_code) == (404, 200)
    assert new in markup.values(circle.organiser.open("/").text, "href")
    assert circle.club.key not in DiscreetFormatter().format(logging.makeLogRecord({"msg": f"Not Found: {new}"}))


def test_a_deleted_club_leaves_its_rooms_with_the_usual_scoring():
    circle = Circle()
    circle.set_season(wolf_win="9")
    table = circle.table().play("wolves")

    circle.do("settings/delete/", 409, confirm="Sun")
    circle.do("settings/delete/", confirm=" moon")

    assert Device().open(circle.url).status_code == 404
    assert table.play("wolves").scoreboard()["Ann"] == "6"


def test_a_second_tap_founds_no_second_club_and_a_device_founds_only_so_many():
    device = Device()
    titles = ["Moon", "moon", *map(str, range(organisers.MOST_CLUBS - 1))]

    assert len({submit(device, "/clubs/", title=title, name="Olga") for title in titles}) == organisers.MOST_CLUBS
    assert "20 clubs" in submit(device, "/clubs/", 409, title="One more", name="Olga")


def test_a_casual_table_never_hears_of_clubs():
    party = Party(dealt=False)
    pages = [party.judge.open("/new/").text, party.judge.panel("draw"), party.visitor().open().text]
    for stage in (lambda: None, party.deal, party.end):
        stage()
        pages += [party.judge.html(), party[1].html(), *map(party.judge.panel, ("menu", "settings", "tools"))]
    pages += [party.judge.open(path).text for path in ("scores/", f"{party.match.get_absolute_url()}points/")]

    assert not any(word in markup.words(page).lower() for page in pages for word in ("club", "roster", "season"))
