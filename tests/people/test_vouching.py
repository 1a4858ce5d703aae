"""With no judge, two players vouch for a new host or a new phone."""

import pytest

from games.models import Claim, Club, Organiser
from games.people import absence, vouching
from games.scoring import rights
from tests import markup
from tests.support.rooms import Party, refusal, with_bots

pytestmark = pytest.mark.django_db

OFFER = "I will host"


def strip(device, query=""):
    return device.regions(query)["strip"]


def latest():
    return Claim.objects.latest("pk").pk


def agree(party, *numbers, claim=None):
    claim = claim or latest()
    for number in numbers:
        party[number].tap("claims/agree/", claim=claim)


def borrow(party, number):
    phone = party.visitor()
    phone.tap(party.seat_url(number, "claim"))
    return phone


def host_of(party):
    return party.scene.seat_of(party.room.judge).number


def in_lobby():
    return Party(host=True, dealt=False)


def at_the_deal():
    return Party(host=True)


def paused():
    party = Party(host=True).next()
    party.judge.tap("clock/", do="pause")
    return party


def finished():
    party = Party(host=True)
    party.judge.tap("abandon/")
    return party


def stopped():
    party = Party(host=True).next()
    party.match.actions.filter(number=1).update(events=[])
    party.scene.drop_game()
    assert "Waiting for the host to rewind" in party[2].reads()
    return party


WAITING_ROOMS = [in_lobby, at_the_deal, paused, finished, stopped]


@pytest.mark.parametrize("make", WAITING_ROOMS)
def test_a_silent_host_is_replaced_by_what_the_screens_offer(make, clock):
    party, watch = make(), absence.HostWatch()
    recovery = f"/t/{party.room.recovery_token}/"
    watch.look()
    assert OFFER not in strip(party[3])
    clock.now += absence.SILENT_SECONDS
    watch.look()
    assert OFFER in strip(party.visitor(), "?tv=1")
    assert OFFER not in strip(party.visitor())

    party[3].tap(markup.value(strip(party[3]), "hx-post"))
    for number in 4, 5:
        assert host_of(party) == 1
        assert "🐑3 asks to be the host" in markup.words(strip(party[number]))
        party[number].tap("claims/agree/", claim=markup.value(strip(party[number]), "value", ".primary"))

    assert host_of(party) == 3
    for device in party[1], party[2], party.visitor():
        assert markup.words(strip(device)) == "🐑3 is the host now."
    refusal(party[1].send("abandon/"), 403)
    assert party[1].open(recovery).status_code >= 400
    assert party.room.recovery_token in party[3].panel("recovery")


def test_the_former_host_keeps_her_card_and_the_new_one_sees_no_other():
    party = at_the_deal()
    party[3].tap("host/")
    agree(party, 4, 5)
    assert ("Werewolf" in party[1].reads(), "Seer" in party[3].reads(), "Witch" in party[3].reads()) == (1, 1, 0)


def test_the_offer_goes_when_the_host_is_back_and_stays_in_the_menu(clock):
    party, watch = in_lobby(), absence.HostWatch()
    watch.look()
    clock.now += absence.SILENT_SECONDS
    watch.look()
    party.judge.poll()
    watch.look()
    assert OFFER not in strip(party[2])
    assert [OFFER in device.panel("settings") for device in (party[2], party.judge, Party()[2])] == [True, False, False]


def test_nobody_is_bothered_while_a_clock_runs_without_the_host(clock):
    party, watch = Party(host=True).until("speech"), absence.HostWatch()
    watch.look()
    clock.now += absence.SILENT_SECONDS
    watch.look()
    assert not party.room.host_is_away


def test_only_two_different_seated_players_count():
    party = at_the_deal()
    queued = party.spectator()
    for device in queued, party.visitor(), Party()[2]:
        assert "Only a player" in refusal(device.send("host/"))
    for _twice in range(2):
        party[3].tap("host/")
    for device in queued, party.visitor(), party[3]:
        assert "Only the other players" in refusal(device.send("claims/agree/", claim=latest()))
    for device in queued, party[4]:
        refusal(device.send("claims/object/", claim=latest()))
    agree(party, 4, 4)
    assert (host_of(party), Claim.objects.count()) == (1, 1)
    assert "one more player" in strip(party[3])
    elsewhere = Party(host=True)
    agree(elsewhere, 2, 5)
    assert "no longer open" in refusal(elsewhere.judge.send("claims/object/", claim=latest()))
    assert (host_of(party), host_of(elsewhere)) == (1, 1)


def test_a_player_who_sits_down_again_does_not_count_twice():
    party = in_lobby()
    party[3].tap("host/")
    agree(party, 4)
    party[4].tap("leave/")
    party[4].tap("sit/", name="Again", number=4)
    agree(party, 4)
    assert host_of(party) == 1


def test_rivals_can_agree_to_each_other_and_the_first_to_have_two_wins():
    party = at_the_deal()
    party[3].tap("host/")
    first = latest()
    party[4].tap("host/")
    agree(party, 5)
    assert markup.value(strip(party[4]), "value", ".primary") == str(first)
    agree(party, 5, 4, claim=first)
    assert (host_of(party), party.room.has_claims) == (3, False)


def test_a_no_puts_the_request_away_on_that_phone_alone():
    party = at_the_deal()
    party[3].tap("host/")
    party[4].tap("claims/decline/", claim=latest())
    assert ("Agree" in strip(party[4]), "Agree" in strip(party[5])) == (False, True)


def test_a_host_who_is_there_can_hand_over_or_stay():
    party = at_the_deal()
    party[3].tap("host/")
    party.judge.tap(markup.values(strip(party.judge), "hx-post")[1], claim=latest())
    assert markup.words(strip(party[3])) == "The host is here, and stays the host."
    party[3].tap("host/")
    agree(party, 1)
    assert host_of(party) == 3


def test_in_a_lobby_where_anybody_can_sit_down_a_host_who_is_online_has_time_to_object(clock):
    party = in_lobby()
    party.judge.poll()
    party[3].tap("host/")
    agree(party, 4, 5)
    assert host_of(party) == 1
    clock.now += vouching.SECONDS_TO_OBJECT
    vouching.look()
    assert host_of(party) == 3


def test_requests_lapse(clock):
    party = at_the_deal()
    party[3].tap("host/")
    spare = borrow(party, 6)
    clock.now += vouching.HOST_LIFETIME + 1
    vouching.look()
    assert [claim.to_host for claim in Claim.objects.all()] == [False]
    clock.now += vouching.SEAT_LIFETIME
    vouching.look()
    assert ("Too few players agreed" in spare.reads(), party.room.has_claims) == (True, False)


@pytest.mark.parametrize(("number", "card"), [(3, "Seer"), (1, "Werewolf")])
def test_a_borrowed_phone_gets_the_seat_and_card_back_and_a_hosts_controls_with_them(number, card):
    party = Party(host=True).next()
    names = party.visitor().panel("names")
    assert party.seat_url(number, "claim") in names
    spare = borrow(party, number)
    assert "judge" not in (markup.words(names) + spare.reads()).lower()
    assert f"It shows {markup.value(strip(spare), 'data-tag')}" in strip(party[4])

    agree(party, 4)
    assert card not in spare.reads()
    agree(party, 5)

    assert (card in spare.reads(), card in party[number].reads()) == (True, False)
    assert f"🐑{number} is back on a new phone" in party[6].reads()
    assert "Another phone asked for your seat" in party[number].reads()
    assert (spare.ask_for("tools").status_code, host_of(party)) == (200 if number == 1 else 403, 1)


def test_a_borrowed_phone_is_offered_the_names_on_a_stopped_game_and_while_the_voice_is_awaited():
    silent = Party(host=True, rules={"night": "in_turn"}).next()
    assert markup.has(silent.visitor().html(), ".voice-prompt [data-panel=names]")
    assert markup.has(stopped().visitor().html(), "[data-panel=names]")


def test_a_host_alone_cannot_let_a_phone_see_a_card_but_may_between_games():
    party = at_the_deal()
    spare = borrow(party, 3)
    agree(party, 1, 1)
    assert "Seer" not in spare.reads()
    party.judge.tap("abandon/")
    agree(party, 1)
    assert "back on a new phone" in spare.reads()


def test_the_old_phone_is_told_at_once_and_has_time_to_object(clock):
    party = at_the_deal()
    spare = borrow(party, 3)
    assert "Another phone wants your seat" in strip(party[3])
    refusal(party[3].send("claims/agree/", claim=latest()))
    agree(party, 4, 5)
    party[3].tap("claims/object/", claim=latest())
    clock.now += vouching.SECONDS_TO_OBJECT
    vouching.look()
    assert ("Seer" in spare.reads(), "said no" in spare.reads(), "Seer" in party[3].reads()) == (False, True, True)


def test_a_player_who_has_left_has_no_say_but_can_come_back_on_another_phone():
    party = at_the_deal()
    party.room.seats.filter(number__in=(4, 6)).update(has_left=True)
    spare = borrow(party, 6)
    refusal(party[4].send("claims/agree/", claim=latest()))
    agree(party, 2, 3)
    assert "🐑6 is back on a new phone" in spare.reads()


def test_two_friends_among_bots_vouch_for_each_other():
    party = with_bots([3, 4, 5, 6, 7], host=True)
    spare = borrow(party, 1)
    agree(party, 2)
    assert spare.ask_for("tools").status_code == 200


@pytest.mark.parametrize("by_seat", [True, False])
def test_the_table_gives_away_no_right_over_a_clubs_games(by_seat):
    party, club = in_lobby(), Club.objects.create(name="Club")
    Organiser.objects.create(club=club, device=party.room.judge, name="Ann")
    party.room.update(club=club)
    party.deal()
    heir = borrow(party, 1) if by_seat else party[3]
    if not by_seat:
        heir.tap("host/")
    agree(party, 4, 5)
    heir.tap("abandon/")
    assert rights.amender(party.match, party.room.judge.cookie_hash) is None
    assert club.key not in heir.open().text
