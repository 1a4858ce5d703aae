"""Drawing a round, sending it to the tables, and what can go wrong at one."""

from collections import Counter

import pytest
from django.db import connection

from games.models import Room
from games.room import live_games
from games.tournaments import mixing, urls
from tests import markup
from tests.clubs.circle import Circle, submit
from tests.site.random_evenings.routes import routes_of
from tests.support.rooms import Device, refusal
from tests.tournaments.cup import Cup, CupTable, names

pytestmark = pytest.mark.django_db
A, B = names(12)[:6], names(12)[6:]


def test_the_desk_always_shows_the_next_step():
    cup, steps = Cup(rounds=1), []
    for move in (
        cup.draw,
        "send/",
        *[lambda n=n: cup.on_paper(n) for n in (1, 2)],
        "cut/",
        cup.start,
        lambda: cup.on_paper(1),
        "finish/",
    ):
        steps.append(cup.step)
        cup.do(move, by_lot="") if isinstance(move, str) else move()

    assert [*steps, cup.step] == ["draw", "send", "play", "play", "cut", "draw", "play", "finish", "podium"]


def test_she_is_told_of_byes_and_smaller_boards_before_the_draw():
    cup = Cup(15, board="nine")
    assert [markup.words(choice.html) for choice in markup.select(cup.read(), "#layouts label")] == [
        "Byes, taken in turn 1 table of 9 (Standard nine) · 6 sit out",
        "Smaller boards: everybody plays 1 table of 8 (Eight players) · 1 table of 7 (Seven players)",
    ]

    cup.start(shrinks="1")

    assert [cup.table(number).room.preset for number in (1, 2)] == ["eight", "seven"]
    assert sorted(cup.seating[0] + cup.seating[1]) == names(15)


@pytest.mark.slow
def test_byes_rotate_and_a_latecomer_is_not_the_first_to_sit_out():
    cup, byes = Cup(7, absent=["Late"], rounds=5), []
    for number in range(5):
        if number == 2:
            cup.check_in("Late")
        cup.play_round()
        byes.append(set(cup.phones) - set(cup.seating[0]))

    assert Counter(name for resting in byes for name in resting) == dict.fromkeys([*names(7), "Late"], 1)
    assert "Late" in byes[4]


def test_nobody_but_an_organiser_sees_a_draft():
    cup = Cup().draw()

    assert not markup.has(Device().open(f"{cup.url}wall/").text, ".table-card")
    assert "You are checked in" in cup.own_page("P01")
    assert not Room.objects.exists()


def test_phones_are_told_their_table_and_seat_and_follow_from_wherever_they_are():
    cup = Cup(13).draw().arrange(A, B)
    waiting = cup.phones["P08"].open(cup.url).text
    assert markup.value(waiting, "data-known", "script[data-follow]") == ""
    cup.do("send/")
    first, second = cup.table(1), cup.table(2)

    assert list(cup.phones["P08"].open("/me/deals/").json().values()) == [second.judge.room_url]
    assert all(words in second[2].reads() for words in ("P08, you are in seat 2", "Table 2", "Cup · Heats, round 1"))
    assert "You sit this round out" in cup.own_page("P13")

    first.play(), second.play()
    cup.draw().arrange(["P07", *A[1:]], ["P13", *B[1:]]).do("send/")

    assert cup.table(1).code == first.code
    assert markup.value(second[1].html(), "data-leave") == first.judge.room_url
    assert markup.value(first[1].html(), "data-leave") == cup.url
    assert not markup.has(first.visitor().html(), "[data-leave]")


def test_a_table_is_called_in_each_phones_own_language():
    cup = Cup(6).start()
    phone = cup.table(1)[1]
    phone.language = "zh-hans"

    assert "1号桌" in phone.reads()


@pytest.mark.slow
def test_named_people_and_teammates_are_kept_apart_and_she_is_told_if_they_are_not():
    cup = Cup(rounds=3)
    cup.do("apart/save/", member=[cup.member("P01"), cup.member("P02")])
    cup.do("teams/save/", name="Owls", member=[cup.member("P03"), cup.member("P04")])
    for _round in range(2):
        cup.play_round()
        assert [(len({"P01", "P02"} & set(table)), len({"P03", "P04"} & set(table))) for table in cup.seating] == [
            (1, 1)
        ] * 2

    cup.draw().arrange(A)
    assert cup.says("#not-apart").endswith("P01, P02 · P03, P04")
    cup.do("apart/save/", teammates="0")
    assert cup.says("#not-apart").endswith("share a table: P01, P02")


def test_by_standings_the_leaders_sit_at_the_first_table():
    cup = Cup()
    cup.draw().arrange(A, B).do("send/")
    cup.on_paper(1, "wolves"), cup.on_paper(2, "good")
    cup.draw(by_standings="1")

    assert sorted(cup.seating[0]) == ["P01", "P02", "P09", "P10", "P11", "P12"]


def test_somebody_who_drops_out_is_swapped_for_a_bye_until_his_table_is_dealt():
    cup = Cup(13).draw().arrange(A, B)
    cup.set_part("has_gone", "P01")
    assert "No longer here to play: P01" in cup.do("send/", 409)
    cup.set_part("plays", "P01")
    cup.do("send/")
    cup.table(2).deal()

    assert "Table 2 has already been dealt" in cup.do("swap/", 409, member=[cup.member("P07"), cup.member("P13")])
    assert "Tick two names" in cup.do("swap/", 409, member=[cup.member("P01")])
    assert "cannot be taken back" in cup.do("back/", 409)
    cup.do("swap/", member=[cup.member("P01"), cup.member("P13")])

    assert "P13, you are in seat 1" in cup.table(1)[1].reads()
    assert "You sit this round out" in cup.own_page("P01")


def test_a_second_tap_or_a_stale_page_draws_swaps_and_sends_nothing():
    cup = Cup()
    for path, fields in ("draw/", {}), ("swap/", {"member": [cup.member("P01"), cup.member("P02")]}), ("send/", {}):
        fields = fields | markup.fields(cup.read(), "#next [name=stamp]")
        cup.do(path, **fields)
        seating = cup.seating

        assert "The event has moved on" in cup.do(path, 409, **fields)
        assert cup.seating == seating
    assert Room.objects.count() == 2


def test_a_round_that_is_taken_back_unseats_everybody_and_can_be_drawn_again():
    cup = Cup().start()
    table = cup.table(1)
    cup.do("back/")

    assert markup.value(table[1].html(), "data-leave") == cup.url
    assert cup.step == "send"
    cup.do("back/")
    assert cup.start().table(1).code == table.code


def test_a_player_cannot_be_his_own_tables_judge():
    cup = Cup(5, absent=["Olga"])
    submit(cup.organiser, f"{cup.url}check-in/", name="Olga")

    assert "Olga plays at Table 1, so give it another judge" in cup.draw().do("send/", 409)
    assert not Room.objects.exists()


def test_a_table_plays_one_game_a_round_unless_that_one_is_struck():
    cup = Cup().draw().arrange(A, B)
    cup.do("send/")
    table = cup.table(1).play("wolves")
    first = table.match
    table.judge.tap("again/")
    assert "This table has its result" in refusal(table.judge.send("deal/"))
    assert "waiting for the event's next draw" in table.judge.reads()
    for path in "draw/seats/", "panel/draw/":
        assert "whose organiser draws the seats" in refusal(
            table.judge.send(path) if path[0] == "d" else table.judge.open(path)
        )

    table.amend("strike")
    table.play("good")
    assert cup.points() == dict.fromkeys(A[2:], "3") | dict.fromkeys(A[:2], "0")

    table.amend("restore", match=first)
    cup.on_paper(2)
    assert (cup.step, "Which game counts?" in cup.says()) == ("play", True)
    cup.do(f"tables/{cup.fixtures[0].pk}/keep/", game=first.token)
    assert (cup.step, cup.points()["P01"], cup.points()["P03"]) == ("draw", "3", "0")
    assert cup.circle.points() == cup.points()


def test_an_abandoned_game_is_dealt_again_and_a_reopened_one_holds_the_round():
    cup = Cup(6).start()
    table = cup.table(1).deal()
    poll = markup.value(cup.read(), "hx-get", "#live")
    table.judge.tap("abandon/")
    assert "Taking seats" in cup.organiser.open(poll).text
    table.play()
    assert cup.step == "draw"

    table.undo()
    assert (cup.step, "In play" in cup.says()) == ("play", True)
    table.end()
    cup.start()
    assert "cannot be reopened" in refusal(table.judge.send("undo/", **table.undoing(1)))


def test_an_earlier_rounds_table_that_loses_its_result_must_be_replayed_entered_or_skipped():
    cup = Cup(rounds=3)
    first, _second = cup.play_round(A, B)
    [old, _other] = cup.fixtures
    cup.play_round()
    submit(cup.organiser, first, do="strike")
    assert "of an earlier round has no result" in cup.says()

    cup.do(f"tables/{old.pk}/skip/")
    assert cup.step == "draw"
    cup.do(f"tables/{old.pk}/skip/", undo="")
    cup.do(f"tables/{old.pk}/seat/")
    old.refresh_from_db()
    table = CupTable(cup, old.room)
    assert list(table.names.values()) == A
    table.play()

    assert cup.step == "draw"
    assert {row["Round"] for row in cup.circle.spreadsheet() if row["On paper"] == "0"} == {"1"}


@pytest.mark.parametrize("loss", ["closed overnight", "deleted", "detached"])
def test_a_table_whose_room_has_gone_is_seated_again_in_a_new_one(loss):
    cup = Cup(6).start()
    old = cup.table(1)
    if loss == "closed overnight":
        Room.objects.update(closed="idle")
    elif loss == "deleted":
        old.judge.tap("delete/")
    else:
        cup.circle.do("rooms/detach/", code=old.code)
    assert "Not seated" in cup.says()

    cup.do(f"tables/{cup.fixtures[0].pk}/seat/")
    cup.table(1).play()

    assert cup.table(1).code != old.code
    assert len(cup.points()) == 6


def test_whoever_has_to_go_during_a_game_is_not_drawn_again():
    cup = Cup(7).draw().arrange(A)
    cup.do("send/")
    table = cup.table(1).deal().until("speech")
    table[6].tap("leave/")
    table.end()

    assert sorted(cup.start().seating[0]) == [*A[:5], "P07"]


def test_the_wall_shows_every_table_and_no_secret():
    cup = Cup(13, judges=2).draw().arrange(A, B)
    cup.do("send/")
    cup.on_paper(2, "wolves")
    table = cup.table(1)

    def wall():
        return markup.select(Device().open(f"{cup.url}wall/").text, "main")[0].html

    twins = []
    for cards in table.cards, table.cards[::-1]:
        table.deal(cards).until("night")
        live_games.forget(table.match)  # As after a restart.
        twins.append(wall())
        table.judge.tap("abandon/")
        table.judge.tap("again/")

    assert twins[0] == twins[1]
    assert [markup.words(card.html) for card in markup.select(twins[0], ".table-card")] == [
        "Table 1 Night 1 Beginners' game · Judge J1 1 P01 2 P02 3 P03 4 P04 5 P05 6 P06",
        "Table 2 The wolves win · On paper Beginners' game · Judge J2 1 P07 2 P08 3 P09 4 P10 5 P11 6 P12",
    ]
    assert markup.words(twins[0], "#bench") == "Sitting out P13"
    for path in "", "wall/", "picture/", "games.csv", f"members/{cup.member('P07')}/":
        page = Device().open(cup.url + path).content.decode()
        assert not [secret for secret in (table.code, cup.circle.club.key) if secret in page], path
    assert Device().open(f"{cup.url}members/{cup.member('P13')}/").status_code == 404


def test_only_a_player_or_the_judge_is_led_from_a_table_to_its_event():
    cup = Cup(6, judges=1).start()
    table = cup.table(1)

    assert [device.open("event/")["Location"] for device in (table[1], table.judge)] == [cup.url] * 2
    assert [device.open("event/").status_code for device in (table.visitor(), table.spectator())] == [403, 403]


def test_nobody_but_an_organiser_changes_an_event():
    cup = Cup(6, judges=1).start()
    routes = routes_of(urls.desk_patterns)
    paths = [route.replace("<int:fixture>", str(cup.fixtures[0].pk)) for route in routes]
    others = Cup(0, circle=Circle(["Ann"], title="Other"))
    assert len(paths) > 25

    for path in paths:
        for device in cup.phones["J1"], cup.phones["P01"], others.organiser:
            answers = {device.open(cup.desk_url + path).status_code, device.send(cup.desk_url + path).status_code}
            assert answers - {405} == {403}, path
        through_own_club = f"{others.circle.url}events/{cup.pk}/{path}"
        assert others.organiser.send(through_own_club).status_code in (404, 405), path


@pytest.mark.django_db(transaction=True)
def test_a_draw_is_worked_out_with_no_write_transaction_open(monkeypatch):
    cup, draw, in_transaction = Cup(), mixing.draw, []

    def watched(*arguments, **options):
        in_transaction.append(connection.in_atomic_block)
        return draw(*arguments, **options)

    monkeypatch.setattr(mixing, "draw", watched)
    cup.draw()

    assert in_transaction == [False]


def test_new_rooms_need_the_servers_passphrase(settings):
    cup = Cup(6).draw()
    settings.ROOM_PASSPHRASE = "moon"
    cup.do("send/", 403)
    assert not Room.objects.exists()

    cup.do("send/", passphrase="moon")
    assert Room.objects.count() == 1


def test_she_changes_a_tables_judge_in_the_draft_or_until_it_is_dealt():
    cup = Cup(6, judges=2).draw()
    field, second = f"judge_{cup.fixtures[0].pk}", cup.row.entrants.last().pk
    cup.do("send/", **{field: second})
    table = cup.table(1)
    assert table.judge.token == cup.phones["J2"].token
    assert not markup.has(table.judge.html() + table.judge.panel("menu"), "[data-panel=draw]")

    cup.do(f"tables/{cup.fixtures[0].pk}/seat/", **{field: ""})

    assert cup.table(1).judge.token == cup.organiser.token
    refusal(table.judge.send("deal/"), 403)
