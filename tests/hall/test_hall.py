import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.common import limits
from games.models import Device, Room
from tests import markup
from tests.support.evenings import Phone, deal, rule, seat_table, words

pytestmark = pytest.mark.django_db


def test_a_first_visit_offers_every_way_in_and_stores_nobody(client):
    page = client.get("/").content.decode()

    ways = {*markup.values(page, "href"), *markup.values(page, "action")}
    assert ways >= {"/new/", "/join/", "/party/", "/practice/choose/", "/me/", "/rules/", "/clubs/"}
    assert "朋友开一局" in page
    assert "我来当法官" in page
    assert not Device.objects.exists()


def test_the_void_notice_shows_only_when_asked_for():
    assert "the game is void" in words(Phone().get("/?void=1"))
    assert "the game is void" not in words(Phone().get("/"))


@pytest.mark.parametrize("typed", ["AC3DE", "ac3de", " a c3 de\r\n", "ａｃ３　ＤＥ", "AC3-DE"])
def test_a_code_is_accepted_as_people_type_it(typed):
    Room.objects.filter(pk=seat_table(Phone()).pk).update(code="AC3DE")

    assert Phone().get("/join/", {"code": typed})["Location"] == "/r/AC3DE/"


def test_a_wrong_code_is_kept_as_text_and_explained():
    response = Phone().get("/join/", {"code": 'zz"><b>'})

    assert response.status_code == 404
    assert markup.fields(response.text)["code"] == 'zz"><b>'
    assert "There is no room with this code" in words(response)


def test_no_code_asks_for_one():
    assert "Type the room code" in words(Phone().get("/join/", {"code": "  "}))


@pytest.mark.slow
def test_after_too_many_wrong_codes_only_members_get_in():
    judge, stranger = Phone(), Phone()
    room = seat_table(judge)
    statuses = {stranger.get(f"/join/?code={guess:05}").status_code for guess in range(limits.WRONG_CODES.most)}

    assert statuses == {404}
    assert stranger.get("/join/?code=00000").status_code == 429
    assert stranger.get("/join/", {"code": room.code}).status_code == 429
    assert judge.get("/join/", {"code": room.code}).status_code == 302


def test_the_hall_lists_my_rooms_and_nobody_elses():
    me = Phone()
    judged, seated, closed = seat_table(me), seat_table(Phone(), [(me, "Ann")]), seat_table(Phone(), [(me, "Ann")])
    other = seat_table(Phone())
    Room.objects.filter(pk=closed.pk).update(closed="idle")
    deal(seated)

    response = me.get("/")

    assert f"{judged.code} Beginners' game You are the judge · In the lobby" in words(response)
    assert f"{seated.code} Beginners' game You are at the table · Game in progress" in words(response)
    assert f"/r/{closed.code}/scores/" in markup.values(response.text, "href")
    assert f"/r/{closed.code}/" not in markup.values(response.text, "href")
    assert other.code not in response.content.decode()


@pytest.mark.parametrize("path", ["/", "/me/", "/r/{code}/scores/"])
@pytest.mark.slow
def test_more_games_and_rooms_need_no_more_queries(path):
    me, counts = Phone(), []
    room = seat_table(Phone(), [(me, "Ann")])
    for _ in range(3):
        rule(room, "good")
        rule(seat_table(me), "wolves")
        with CaptureQueriesContext(connection) as queries:
            assert me.get(path.format(code=room.code)).status_code == 200
        counts.append(len(queries))

    assert len(set(counts)) == 1


@pytest.mark.parametrize(("role", "bots"), [("judge", 9), ("player", 8)])
def test_one_tap_deals_a_practice_game(role, bots):
    me = Phone()

    response = me.post("/practice/", {"as": role})

    room = Room.objects.get()
    assert response["Location"] == room.get_absolute_url()
    assert (room.judge, room.judge_plays, room.in_lobby) == (me.device, role == "player", False)
    assert room.match.practice
    assert room.seats.filter(is_bot=True).count() == bots
    assert room.match.lineup.filter(device=me.device).count() == 9 - bots
    assert room.judge.name == ""


def test_practice_needs_a_post_a_role_and_room_under_the_limit(monkeypatch):
    me = Phone()
    monkeypatch.setattr(limits, "NEW_ROOMS", limits.RateLimit("rooms", 1, 60, limits.NEW_ROOMS.refusal))

    assert me.get("/practice/").status_code == 405
    assert me.post("/practice/", {"as": "wolf"}).status_code == 409
    assert [me.post("/practice/", {"as": "judge"}).status_code for _ in range(2)] == [302, 429]
    assert Room.objects.count() == 1
