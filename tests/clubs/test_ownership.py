"""A counted game belongs to its club: no judge takes it away, and an organiser can reverse what was done to it."""

import pytest

from games.engine import sheets
from games.engine.flow import victory
from games.models import Room
from games.owner import sign_in
from games.room import action_log
from tests import markup
from tests.clubs.circle import NAMES, Circle, link_in, submit
from tests.support.rooms import SEVEN, Device, refusal

pytestmark = pytest.mark.django_db


def judged_by_a_plain_judge(circle):
    table = circle.table()
    table.give_to_judge()
    return table


def pia_in(circle):
    return circle.club.organisers.get(name="Pia").pk


def substitute(table, number, name):
    submit(Device(), link_in(table.judge.tap(table.seat_url(number, "handover"), who="substitute")), name=name)


@pytest.mark.slow
def test_a_judge_who_reopens_and_abandons_a_game_is_on_record_and_an_organiser_puts_it_back():
    circle = Circle()
    table = judged_by_a_plain_judge(circle).deal().vote({3: 1, 4: 1}).end("wolves")
    points, events, match = circle.points(), action_log.events_of(table.match), table.match

    table.undo(3).judge.tap("abandon/")

    submit(table.judge, table.judge.room_url + "delete/", 403)
    assert (circle.points(), circle.record()) == (
        {},
        ["The game was reopened, which cleared its result and its awards."],
    )
    table.play("good")
    reopening = circle.reversible("reopened")
    for _tap in range(2):
        circle.do("record/reverse/", amendment=reopening)
    match.refresh_from_db()
    assert circle.points() == dict.fromkeys(points, "3")
    assert (action_log.events_of(match), len(circle.record())) == (events, 2)
    sheet = Device().open(f"{match.get_absolute_url()}sheet.json").content
    assert sheets.replay(sheets.read(sheet)).events[-1].data["winner"] == "wolves"


def test_a_result_comes_back_with_its_players_awards_and_fouls_even_while_the_game_is_live(wires):
    circle = Circle([*NAMES, "Hal"])
    table = judged_by_a_plain_judge(circle).play("wolves")
    table.amend("awards", mvp=2)
    table.amend("foul", number=1, reason="outside", cost="1")
    points, socket = circle.points(), wires.connect(table[3])
    table.undo()
    substitute(table, 1, "Hal")
    circle.do(circle.member("Ann") + "remove/")
    socket.take()

    circle.reverse("reopened")

    assert (circle.points(), points["Ann"], points["Bo"]) == (points, "2", "4")
    assert "The wolves win" in socket.reads()
    assert markup.words(table[1].open("/me/").text, ".entries .numeral") == "+2"
    assert table.play("good").scoreboard()["Hal"] == "0"


def test_putting_a_result_back_can_itself_be_reversed():
    circle = Circle()
    table = circle.table().play("wolves").undo().end("good")
    second = circle.points()

    circle.reverse("reopened")
    assert circle.points()["Ann"] == "3"
    circle.reverse("put back")

    assert (circle.points(), table.match.ending["winner"]) == (second, "good")


def test_a_reopened_game_is_not_lost_by_being_played_until_it_is_void(monkeypatch):
    monkeypatch.setattr(victory, "VOID_DAY", 1)
    circle = Circle()
    table = judged_by_a_plain_judge(circle).play("wolves").undo()

    while table.scene.is_live:
        table.next()
    circle.reverse("reopened")

    assert circle.points()["Ann"] == "3"


def test_the_real_cards_of_a_game_that_has_counted_cannot_be_mended():
    table = judged_by_a_plain_judge(Circle())
    table.judge.tap("deal/real/", card=SEVEN)
    table.end("wolves").undo()

    assert "has counted" in refusal(table.judge.send("deal/real/", card=SEVEN[::-1], mends=table.match.stamp))


@pytest.mark.slow
def test_each_ruling_of_a_judge_is_reversed_and_she_cannot_make_it_again():
    circle = Circle()
    table = judged_by_a_plain_judge(circle).play("wolves")
    before = circle.points()
    table.amend("awards", mvp=1)
    table.amend("awards", mvp=2)
    table.amend("foul", number=3, reason="outside", cost="1")
    table.amend("strike")

    submit(table.judge, circle.url + "record/reverse/", 403, amendment=circle.reversible("no longer counts"))
    assert "changed again since" in circle.reverse("MVP: seat 1.", 409)
    for words in ("no longer counts", "Given to seat 3", "seat 2, in place of seat 1", "MVP: seat 1."):
        circle.reverse(words)

    assert circle.points() == before
    assert "Only an organiser" in table.amend("strike", 403)
    for path in ("mvp/", "undo/"):
        refusal(table.judge.send(path, number=1, first=1), 403)
    circle.reverse("Lifted from seat 3")
    assert circle.points()["Cy"] == "-1"


def test_a_merge_with_a_member_needs_an_organiser_and_is_reversed():
    circle = Circle()
    table = judged_by_a_plain_judge(circle).play("wolves")
    table.judge.tap("again/")
    table.judge.tap(table.seat_url(1, "rename"), name="Annie")
    ann, annie = table.match.lineup.first().pk, table.play("wolves").match.lineup.first().pk

    refusal(table.judge.send("scores/merge/", one=annie, other=ann), 403)
    circle.do("roster/guests/", guest="Annie", member=circle.club.members.get(name="Ann").pk, same="")
    refusal(table.judge.send("scores/part/", one=annie), 403)

    assert (circle.points()["Ann"], circle.record()) == ("6", ["The games of Annie count for Ann."])
    circle.reverse("count for Ann")
    assert circle.points()["Ann"] == "3"
    circle.reverse("no longer count for Ann")
    assert circle.points()["Ann"] == "6"


def test_the_clubs_record_shows_no_foul_of_a_game_that_is_being_played():
    circle = Circle()
    table = circle.table().deal().until("night")

    table.judge.tap("foul/", number=1, words="the wolf spoke", cost="1")

    assert circle.record() == []
    table.end()
    assert circle.record() == ["Given to seat 1: 1 deducted · the wolf spoke."]


def test_a_removed_organiser_changes_nothing_through_her_old_room():
    circle = Circle()
    table = circle.table(organiser=circle.invite("Pia")).play("wolves")
    struck = table.match
    table.amend("strike")
    counted = table.play("wolves").match
    table.judge.tap("again/")
    table.deal()
    before = circle.points()

    moves = circle.confirm("settings/remove/", organiser=pia_in(circle))

    assert moves == [("Season 1→Outside the club", "1 game")]
    table.amend("restore", 403, match=struck)
    table.amend("foul", 403, match=counted, number=1, reason="outside", cost="2")
    table.end("wolves").play("wolves")
    submit(table.judge, table.judge.room_url + "delete/", 403)
    assert (circle.points(), before["Ann"]) == (before, "3")
    table.amend("restore", match=struck, device=circle.organiser)
    assert circle.points()["Ann"] == "6"


def test_an_organiser_detaches_any_room_with_its_games_or_without_and_can_take_that_back():
    circle = Circle()
    table = judged_by_a_plain_judge(circle).play("wolves")
    assert markup.values(circle.read("rooms/all/", circle.organiser), "value", "[name=code]") == [table.code]

    circle.do("rooms/detach/", code=table.code)
    assert "do not count for the club" in table[1].reads()
    refusal(table.judge.send("undo/", first=1), 403)
    table.play("wolves")
    assert circle.points()["Ann"] == "3"

    assert circle.confirm("rooms/detach/", code=table.code, with_games="1") == [("Season 1→Outside the club", "1 game")]
    assert circle.points() == {}
    circle.confirm("record/reverse/", amendment=circle.reversible("taken out"))
    assert (circle.points()["Ann"], table.room.club) == ("3", None)
    moves = circle.confirm("record/reverse/", amendment=circle.reversible("stopped counting"))
    assert (moves, circle.points()["Ann"]) == ([("Outside the club→Season 1", "1 game")], "6")


@pytest.mark.slow
def test_a_game_that_was_taken_out_comes_back_as_it_went():
    circle = Circle()
    table = circle.table(organiser=circle.invite("Pia")).play("wolves")
    circle.do("settings/remove/", organiser=pia_in(circle))
    before = circle.points()
    circle.confirm("rooms/detach/", code=table.code, with_games="1")

    submit(table[1], "/me/delete/")
    table.amend("strike", 403)
    circle.do("seasons/new/save/", title="Next", first_day="2199-01-01")
    assert circle.points() == {}
    circle.confirm("record/reverse/", amendment=circle.reversible("taken out"))

    table.amend("strike", 403)
    table.play("wolves")
    assert circle.points() == before


def test_a_game_that_an_organiser_had_reopened_gets_its_result_back_when_she_is_removed():
    circle = Circle()
    table = circle.table(organiser=circle.invite("Pia")).play("wolves").undo()

    circle.do("settings/remove/", organiser=pia_in(circle))

    assert (table.match.ending["winner"], circle.points()["Ann"]) == ("wolves", "3")
    refusal(table.judge.send("undo/", first=1), 403)


def test_reopening_gives_no_room_back_to_a_removed_organiser():
    circle = Circle()
    table = circle.table(phones={"Gus": circle.organiser}, organiser=circle.invite("Pia")).play("wolves")
    table.judge.tap("again/")
    table.judge.tap(table.seat_url(7, "judge"), name="Pia")
    circle.do("settings/remove/", organiser=pia_in(circle))

    assert "back to its judge" in refusal(table[7].send("undo/", first=1), 403)


def test_a_judge_cannot_lift_a_foul_that_an_organiser_gave_during_the_game():
    table = Circle().table().deal()
    foul = markup.value(table.judge.tap("foul/", number=1, reason="outside", cost="2"), "value", "[name=lift]")
    table.give_to_judge()

    refusal(table.judge.send("foul/", number=1, lift=foul))
    assert "only an organiser can lift" in table.end().amend("lift", 409, foul=foul)
    table.amend("awards", mvp=3)


def test_a_foul_that_was_meant_for_one_player_never_lands_on_his_substitute():
    circle = Circle([*NAMES, "Hal"])
    table = circle.table().play("wolves")
    table.amend("foul", number=1, reason="outside", cost="2")
    circle.reverse("Given to seat 1")
    left_open = markup.fields(table.judge.open(f"{table.match.get_absolute_url()}points/").text, "[name=seen]")
    substitute(table.undo(), 1, "Hal")
    table.end("wolves")

    assert "Somebody else has that seat" in circle.reverse("Lifted from seat 1", 409)
    table.amend("foul", 409, number=1, reason="outside", cost="2", **left_open)

    assert circle.points()["Hal"] == "3"


def test_a_room_is_deleted_only_once_its_games_are_out_of_the_club():
    circle = Circle()
    table = circle.table().play("wolves")
    url = table.judge.room_url + "delete/"

    submit(table.judge, url, 403)
    assert f"{circle.url}rooms/all/?room={table.code}" in markup.values(table.judge.open(url).text, "href")
    circle.confirm("rooms/detach/", code=table.code, with_games="1")
    submit(table.judge, url)

    assert not Room.objects.exists()
    assert "has been deleted" in circle.reverse("taken out", 409)


def test_another_club_can_neither_detach_a_room_nor_take_one_that_holds_this_clubs_games():
    circle, other = Circle(), Circle(title="Sun")
    table = circle.table().play("wolves")
    other.do("rooms/detach/", code=table.code, with_games="1")
    assert table.room.club_id == circle.pk

    submit(other.organiser, link_in(table.judge.tap("handover/")))
    circle.do("rooms/detach/", code=table.code)

    assert "another club" in other.do("rooms/", 409, code=table.code)
    other.do("record/reverse/", 409, amendment=circle.reversible("stopped counting"))
    assert circle.points()["Ann"] == "3"


@pytest.mark.parametrize("with_club", [True, False])
def test_the_owner_hands_an_organiser_her_room_with_the_clubs_controls_or_says_where_they_are(with_club):
    circle, laptop = Circle(), Device()
    tablet = circle.table().visitor()
    submit(laptop, "/owner/", token=sign_in.link(""))
    forms = markup.select(laptop.open("/owner/").text, "#room .holding form")
    assert "Hand back to Olga, with the club's controls" in forms[1].text()

    submit(tablet, link_in(submit(laptop, forms[with_club].attributes["action"], 200)))

    assert (circle.url in markup.values(tablet.html(), "href"), "is not an organiser" in tablet.reads()) == (
        with_club,
        not with_club,
    )
    assert circle.organiser.open(circle.url + "roster/").status_code == (403 if with_club else 200)
