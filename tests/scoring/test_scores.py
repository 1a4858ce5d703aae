import csv
import io
from datetime import timedelta

import pytest
from django.utils import timezone

from games.models import Action, Appearance, Match, Room
from games.room import live_games, lobby, play
from games.room.live import push
from games.room.live.room_transaction import changing
from games.scoring import scores
from tests.support.evenings import SIX, Phone, deal, rule, seat_table, words

pytestmark = pytest.mark.django_db

PIPER_FIRST = ("piper", "werewolf", "seer", "guard", "villager", "villager")


def points(room):
    return {row.name: row.score.points for row in scores.rows(room)}


def test_a_win_is_three_a_solo_win_five_and_the_mvp_one():
    room = seat_table(Phone(), [(Phone(), "Ann"), (None, "Bo"), (None, "Cy")])
    rule(room, "wolves", mvp=3)
    rule(room, "piper", PIPER_FIRST, mvp=1)

    assert points(room) == {"Ann": 9, "Bo": 3, "Cy": 1, "玩家4": 0, "玩家5": 0, "玩家6": 0}
    assert [row.rank for row in scores.rows(room)] == [1, 2, 3, 4, 4, 4]


def test_a_player_keeps_one_row_under_his_latest_name():
    room = seat_table(Phone(), [(Phone(), "Zed")])
    rule(room, "wolves")
    with changing(room.code) as scene:
        lobby.rename(scene, scene.seated[1], "Ann")
    rule(room, "wolves")

    assert points(room)["Ann"] == 6
    assert "Zed" not in points(room)


def test_practice_and_abandoned_games_are_listed_but_count_for_nothing():
    me = Phone()
    practice, real = seat_table(Phone(), [(me, "Ann")], bots=True), seat_table(Phone(), [(me, "Ann")])
    played, abandoned = rule(practice, "wolves", mvp=1), rule(real, "abandoned", mvp=1)

    for room, match, note in ((practice, played, "Practice: does not count"), (real, abandoned, "Does not count")):
        response = me.get(f"/r/{room.code}/scores/")
        assert note in words(response)
        assert "No points yet" in words(response)
        assert match.get_absolute_url() in response.content.decode()
    assert scores.total_of(me.device) == scores.Score()


def test_an_undone_ending_takes_its_points_back():
    room = seat_table(Phone())
    rule(room, "good", mvp=3)
    with changing(room.code) as scene:
        play.undo(scene, scene.match.last_action)

    assert points(room) == {}


def test_a_live_match_changes_none_of_these_pages():
    me = Phone()
    room = seat_table(Phone(), [(me, "Ann")])
    rule(room, "good", SIX[::-1])
    urls = ["/me/", f"/r/{room.code}/scores/", f"/r/{room.code}/scores.csv"]
    before = [words(me.get(url)) for url in urls]

    live = deal(room)

    assert [words(me.get(url)) for url in urls] == before
    assert not any(live.token in me.get(url).content.decode() for url in ["/", *urls])


def test_earlier_games_are_a_page_away(monkeypatch):
    monkeypatch.setattr("games.scoring.views.scoreboard.GAMES_PER_PAGE", 2)
    room = seat_table(Phone())
    for winner in ("wolves", "good", "good"):
        rule(room, winner)

    assert "3 The good camp wins." in words(Phone().get(f"/r/{room.code}/scores/?page=x"))
    assert "1 The wolves win." in words(Phone().get(f"/r/{room.code}/scores/?page=2"))


def test_the_csv_opens_in_excel_with_every_name_as_text():
    guarded, plain = ["=1+1", "+1", "-A1", "@SUM(A1)", "＝2+2", "007", "3/4"], ["张三", 'a,"b"', "3号", "Zoë🐺"]
    room = seat_table(Phone(), [(None, name) for name in guarded + plain], "eleven")
    rule(room, "wolves", room.cards)

    response = Phone("zh-hans").get(f"/r/{room.code}/scores.csv")

    header, *rows = csv.reader(io.StringIO(response.content.decode("utf-8-sig")))
    assert response.content.startswith(b"\xef\xbb\xbf")
    assert header[:3] == ["名次", "名字", "积分"]
    assert {row[1] for row in rows} == {*plain, *(f"'{name}" for name in guarded)}
    assert ["1", "'=1+1", "3", "1", "1", "0"] in rows


@pytest.mark.parametrize("closed", ["", "idle"])
def test_the_judge_alone_deletes_a_room_after_confirming(closed, monkeypatch):
    judge, player = Phone(), Phone()
    room, other = seat_table(judge, [(player, "Ann")]), seat_table(judge)
    rule(room, "wolves")
    live = deal(room)
    Room.objects.filter(pk=room.pk).update(closed=closed)
    url, version, sent = f"/r/{room.code}/delete/", Room.objects.get(pk=room.pk).version, []
    monkeypatch.setattr(push, "send", lambda *message: sent.append(message))

    assert (player.get(url).status_code, player.post(url).status_code) == (403, 403)
    assert "cannot be undone" in words(judge.get(url))
    assert Match.objects.count() == 2
    assert judge.post(url)["Location"] == "/"
    assert list(Room.objects.all()) == [other]
    assert not any(model.objects.exists() for model in (Match, Action, Appearance))
    assert sent == [(room.code, {"type": "room.changed", "version": version + 1, "screens": {}})]
    assert live.token not in live_games._kept
    assert judge.get(f"/r/{room.code}/scores/").status_code == 404


def test_a_record_adds_up_by_camp_and_by_role():
    me = Phone()
    room = seat_table(Phone(), [(me, "Ann")])
    rule(room, "wolves", mvp=1)
    rule(room, "good")
    rule(room, "good", SIX[::-1])
    rule(room, "piper", PIPER_FIRST)

    text = words(me.get("/me/"))

    assert "Games 4 Wins 3 Win rate 75% Points 12" in text
    assert "Good camp Won 1 of 1 100% Wolf camp Won 1 of 2 50% Third party Won 1 of 1 100%" in text
    assert "Werewolf Won 1 of 2 50%" in text
    assert all(earned in text for earned in ("+4", "+3", "+5", "Werewolf · Lost"))
    assert "Games 4 Wins 3 Win rate 75% Points 12" in words(me.get("/"))


@pytest.mark.parametrize(
    ("age", "english", "chinese"),
    [
        (timedelta(minutes=-5), "just now", "刚刚"),
        (timedelta(), "just now", "刚刚"),
        (timedelta(minutes=5), "5 minutes ago", "5 分钟前"),
        (timedelta(minutes=130), "2 hours ago", "2 小时前"),
        (timedelta(hours=26), "1 day ago", "1 天前"),
        (timedelta(days=15), "2 weeks ago", "2 周前"),
        (timedelta(days=70), "2 months ago", "2 个月前"),
        (timedelta(days=400), "1 year ago", "1 年前"),
    ],
)
@pytest.mark.slow
def test_a_record_says_how_long_ago_each_game_ended(age, english, chinese):
    ann, bo = Phone(), Phone("zh-hans")
    rule(seat_table(Phone(), [(ann, "Ann"), (bo, "Bo")]), "good")
    Match.objects.update(finished_at=timezone.now() - age)

    assert f"· {english}" in words(ann.get("/me/"))
    assert f"· {chinese}" in words(bo.get("/me/"))


def test_a_stranger_has_an_empty_record_and_nothing_to_delete(client):
    assert "Finish a game" in words(client.get("/me/", headers={"accept-language": "en"}))
    assert client.post("/me/delete/")["Location"] == "/me/"


def test_deleting_a_record_leaves_other_people_and_a_live_match_alone():
    me = Phone()
    room = seat_table(Phone(), [(me, "Ann"), (Phone(), "Bo")])
    finished, live = rule(room, "wolves"), deal(room)

    assert "cannot be undone" in words(me.get("/me/delete/"))
    assert points(room)["Ann"] == 3
    me.post("/me/delete/")

    assert scores.total_of(me.device).games == 0
    assert {name: won for name, won in points(room).items() if won} == {"Bo": 3}
    assert "Ann" not in words(me.get(finished.get_absolute_url()))
    assert live.lineup.values_list("name", "device").first() == ("Ann", me.device.pk)
