"""When a room changes hands, nothing that its former judge kept still works, and the new one has her own link."""

import pytest

from games.owner import sign_in
from tests import markup
from tests.markup import link_in, words
from tests.support.rooms import Device, Party, refusal

pytestmark = pytest.mark.django_db

SPENT = "used or has expired"


def recovery_link(party):
    return link_in(party.judge.panel("recovery"))


def handover_link(party):
    return link_in(party.judge.tap("handover/"))


def seat_link(party):
    return link_in(party.judge.tap(party.seat_url(3, "handover")))


def owners_link(party):
    (laptop := Device()).tap("/owner/", token=sign_in.link(""))
    return markup.value(laptop.tap(f"/owner/hand-over/room/{party.room.pk}/"), "action", "main form")


def own_link(party):
    party.judge.tap("/me/link/")
    return f"/t/{party.room.judge.own_links.get().token}/"


def started(**settings):
    party = Party(**settings)
    party.judge.open()
    return party


def kept_links(party):
    return [make(party) for make in (recovery_link, handover_link, seat_link, owners_link)]


def assert_dead(party, links):
    for link in links:
        spare = party.visitor()
        assert SPENT in refusal(spare.send(link))
        assert not markup.has(spare.html(), "[data-me], .known .role")


@pytest.mark.parametrize("host", [False, True])
@pytest.mark.parametrize("route", [recovery_link, handover_link, owners_link, own_link])
@pytest.mark.slow
def test_every_route_ends_the_former_judges_links_and_shows_the_new_judge_hers(route, host):
    party = started(host=host)
    kept, new = kept_links(party), party.visitor()

    new.tap(route(party))

    assert_dead(party, kept)
    assert "new recovery link" in markup.words(new.open().text, "[data-panel=recovery]")
    assert "another device" not in markup.words(new.open().text, "#strip")
    (spare := party.visitor()).tap(link_in(new.panel("recovery")))
    spare.panel("recovery")


def test_in_the_lobby_the_new_link_is_on_the_new_judges_page_alone_and_only_at_first(clock):
    party = started(dealt=False)
    (new := party.visitor()).tap(handover_link(party))
    assert party.room.recovery_token in markup.words(new.open().text, "#recovery-notice .link")
    for page in party.judge.open(), party[1].open(), new.open("tv/"):
        assert party.room.recovery_token not in page.text
    clock.wait(600)
    assert party.room.recovery_token not in new.open().text


def test_swapping_places_with_a_player_ends_her_links():
    party = started(dealt=False)
    kept = kept_links(party)
    party.judge.tap(party.seat_url(1, "judge"), name="Former")
    assert_dead(party, kept)


def test_reopening_a_game_that_she_played_in_ends_her_links():
    party = started().end()
    party.judge.tap("again/")
    party.judge.tap(party.seat_url(2, "judge"), name="Former")
    party.judge = party[2]
    kept = kept_links(party)
    party.undo()
    assert_dead(party, kept)


def test_a_screen_that_she_gave_every_card_loses_them():
    party = started()
    screen = party.visitor()
    party.judge.tap("above/give/", stream=markup.words(screen.open("stream/").text, ".screen-code b"))
    assert markup.words(screen.html("?tv=stream"), ".known .role")

    party.visitor().tap(handover_link(party))

    assert not markup.words(screen.html("?tv=stream"), ".known .role")
    assert "The view from above was taken" in words(party[1].panel("log"))


def test_a_seats_open_link_ends_when_the_seat_moves_another_way():
    party = started()
    link, returning = seat_link(party), party.visitor()
    returning.tap(party.seat_url(3, "claim"))
    party.judge.tap("claims/admit/", claim=markup.values(party.judge.panel("claims"), "value", "[name=claim]"))
    assert "Seer" in returning.reads()
    assert_dead(party, [link])


@pytest.mark.parametrize("route", [recovery_link, handover_link, owners_link, seat_link])
def test_a_second_tap_or_a_reload_leads_to_the_room_and_changes_nothing(route):
    party = started()
    link, new = route(party), party.visitor()
    new.tap(link)
    token = party.room.recovery_token

    assert [again.get("Location") for again in (new.send(link), new.open(link))] == [new.room_url] * 2

    assert party.room.recovery_token == token
    assert "Seer" in new.reads()
    assert SPENT in refusal(party[1].send(link))


def test_a_watchers_own_phone_cannot_be_his_substitute():
    party = started()
    watcher = party.spectator()
    link = link_in(party.judge.tap(f"seats/{party.scene.waiting[0].pk}/handover/", who="substitute"))

    assert "already has a place" in refusal(watcher.send(link, name="Sam"))
    party.visitor().tap(link, name="Sam")

    assert [seat.name for seat in party.scene.waiting] == ["Sam"]
