"""Orders of events that once ended in a server error, a lost seat or an untrue message."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from itertools import count

import pytest
from django.db import connection

from games import models
from games.common.snapshot import snapshot
from games.engine.events import NOTICES
from games.models import Appearance, Room, SavedBoard
from games.people import handovers
from games.room.screens.painter import Painter
from games.scoring import scores
from games.setup import views
from tests.markup import fields, link_in, values, words
from tests.support.rooms import SEVEN, Device, Party, refusal

pytestmark = pytest.mark.django_db


def test_a_hosted_game_reopens_once_the_room_has_a_judge():
    party = Party(host=True).next()
    for path, data in ("clock/", {"do": "pause"}), ("clock/", {"do": "resume"}), (party.seat_url(2, "handover"), {}):
        party.judge.tap(path, **data)
    assert {event.data["what"] for event in party.game.events if event.kind == "notice"} >= {"skip", "move_seat"}
    party.judge.tap("abandon/")
    party.judge.tap("setup/", board="beginners", mode="judge")
    assert not party.room.judge_plays

    panel = words(party.judge.panel("undo/?all"))
    assert [key for key in NOTICES if f"· {key}" in panel] == []
    assert party.undo().step == "night"


def delete_every_room():
    """From another connection, as another process of the server would."""

    def delete():
        Room.objects.all().delete()
        connection.close()

    with ThreadPoolExecutor(1) as elsewhere:
        elsewhere.submit(delete).result()


def opened_while_deleted(device, path, before_query):
    """The answer, and whether the request made that many queries."""
    queries, deleted = count(), []

    def interrupt(execute, sql, *arguments):
        if sql.startswith("SELECT") and next(queries) == before_query:
            deleted.append(delete_every_room())
        return execute(sql, *arguments)

    with connection.execute_wrapper(interrupt):
        response = device.open(path)
    return (response.status_code, words(response.text)), bool(deleted)


@pytest.mark.django_db(transaction=True)
@pytest.mark.slow
def test_a_page_opened_while_its_room_is_deleted_is_whole_or_is_gone(clock):
    party = Party().night(kill=6).end()
    party.judge.open()
    debrief, link = party.match.get_absolute_url(), link_in(party.judge.tap(party.seat_url(2, "handover")))
    pages = [(party[3], path) for path in ("/", "/me/", debrief, f"{debrief}sheet.json", "", "scores/", "scores.csv")]
    pages += [(party[3], "screen/"), (party[3], "panel/log/"), (party.visitor(), link)]
    pages += [(party.judge, path) for path in ("", "setup/", "delete/", "panel/undo/", "panel/mvp/")]
    with closing(sqlite3.connect(":memory:")) as saved:
        connection.connection.backup(saved)
        for device, path in pages:
            whole, gone = (opened_while_deleted(device, path, moment)[0] for moment in (None, 0))
            assert whole[0] == 200
            assert gone != whole
            for moment in count(1):
                saved.backup(connection.connection)
                answer, was_deleted = opened_while_deleted(device, path, moment)
                assert answer in (whole, gone), (path, moment)
                if not was_deleted:
                    break


@pytest.mark.django_db(transaction=True)
def test_a_link_accepted_while_its_room_is_deleted_is_refused(monkeypatch):
    party, find = Party(), handovers.find
    monkeypatch.setattr(handovers, "find", lambda token: (find(token), delete_every_room())[0])
    assert "no room with this code" in refusal(Device().send(f"/t/{party.room.recovery_token}/"), 404)


def test_nothing_can_be_written_in_a_snapshot():
    with pytest.raises(RuntimeError, match="only for reading"), snapshot():
        models.Device.objects.update(name="Ann")


@pytest.mark.parametrize("host", [False, True])
@pytest.mark.parametrize("moves", [False, True], ids=["in his seat", "moved since"])
@pytest.mark.slow
def test_deleting_a_record_does_not_cost_the_seat_of_a_reopened_game(host, moves):
    party = Party(host=host).next()
    names = party.names
    party.judge.tap("abandon/")
    party[3].tap("/me/delete/")
    assert Appearance.objects.values_list("device", "name").get(number=3) == (None, "")
    party.judge.tap("setup/", board="nine", mode="judge")
    if moves:
        party[3].tap("sit/", number=9)
        party.visitor().tap("sit/", name="Late", number=3)

    party.undo()

    assert party.names == names
    party[3].act("check", 1)
    party.judge.tap("abandon/")
    assert "Seer" in party[3].open("/me/").text


def test_a_deleted_record_leaves_no_claim_on_a_seat_of_a_later_game():
    party = Party().end()
    party[3].tap("/me/delete/")
    party.judge.tap("again/")
    party[3].tap("sit/", number="")
    late = party.visitor()
    late.tap("sit/", name="Late", number=3)
    party.deal(SEVEN).end()
    late.tap("/me/delete/")
    party.judge.tap("again/")
    late.tap("leave/")

    party.undo()

    assert party.scene.seated[3].lacks_phone
    assert scores.total_of(party.scene.waiting[0].device).games == 0


def fail(*arguments, **options):
    raise ValueError("The drawing failed.")


def test_a_tap_that_is_saved_says_so_even_if_the_screens_cannot_be_drawn(wires, monkeypatch, caplog):
    party = Party().until("night")
    key, socket, paint = party[3].key("check"), wires.connect(party[3]), Painter.screen
    socket.take()

    def fail_once(painter, viewer):
        monkeypatch.setattr(Painter, "screen", paint)
        fail()

    monkeypatch.setattr(Painter, "screen", fail_once)

    assert party[3].send("act/", key=key, to=1).status_code == 204
    assert "Saved" in socket.reads()
    assert "The drawing failed." in caplog.text


def test_a_page_that_cannot_be_drawn_does_not_say_that_the_tap_before_it_was_lost(monkeypatch):
    judge = Device()
    judge.raise_request_exception = False
    room_url = judge.send("/new/", board="nine").url
    monkeypatch.setattr(Painter, "screen", fail)

    page = words(refusal(judge.open(room_url), 500))

    assert "could not be shown" in page
    assert "not saved" not in page


def test_a_board_that_is_said_to_be_not_saved_is_not_saved(monkeypatch):
    judge = Device()
    judge.raise_request_exception = False
    monkeypatch.setattr(views, "render", fail)

    assert "not saved" in refusal(judge.send("/new/boards/", board="nine", name="Friday"), 500)
    assert not SavedBoard.objects.exists()


@pytest.mark.parametrize(
    ("referrer", "is_offered"), [("http://lan.test/me/", True), ("http://other.test/me/", False), ("//[", False)]
)
def test_a_refused_form_leads_back_to_its_page_in_either_language(referrer, is_offered):
    page = refusal(Device().post("/practice/", headers={"host": "lan.test", "referer": referrer}))

    assert (referrer in values(page, "href"), fields(page)["next"] == referrer) == (is_offered, is_offered)


def test_the_address_that_a_form_is_sent_to_is_not_a_blank_page():
    response = Device().open("/practice/")

    assert "There is nothing at this address" in words(refusal(response, 405))
    assert (response["Allow"], "/" in values(response.text, "href")) == ("POST", True)
