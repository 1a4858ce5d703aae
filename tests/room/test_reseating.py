"""Nobody loses a seat unwarned or untold, and the lobby says how the game will really be run."""

import pytest

from tests import markup
from tests.setup.test_setup import Page
from tests.support.rooms import Party, refusal

pytestmark = pytest.mark.django_db

TWELVE = ("werewolf",) * 4 + ("seer", "witch", "hunter", "idiot") + ("villager",) * 4


def table_of_twelve(*empty, **settings):
    party = Party(TWELVE, dealt=False, **settings)
    for number in empty:
        party[number].tap("leave/")
    return party


def setup_page(party):
    party.judge.cookies["django_language"] = "en"
    return Page(party.judge, f"{party.judge.room_url}setup/")


def test_a_smaller_board_closes_the_gaps_and_keeps_the_order():
    party = table_of_twelve(2, 5, 6)
    page = setup_page(party)

    assert "no seat" not in markup.words(page.change(players="9").text)
    page.submit()

    assert party.names == dict(enumerate(map(party.name, (1, 3, 4, 7, 8, 9, 10, 11, 12)), 1))


def test_whoever_a_smaller_board_leaves_out_is_named_first_and_told_afterwards():
    party = table_of_twelve(2)
    page = setup_page(party)

    assert "There will be no seat for 🐑11, 🐑12." in markup.words(page.change(players="9").text)
    page.submit()

    told = [number for number in party.phones if "The board is smaller now" in party[number].reads()]
    assert (told, len(party.names)) == ([11, 12], 9)


def test_only_the_judge_learns_names_from_the_preview():
    party = table_of_twelve()
    page = setup_page(party)
    page.phone = party.visitor()
    assert "🐑" not in page.change(players="9").text


def test_bots_lose_their_seats_first_and_a_host_never():
    party = table_of_twelve(2, 12, host=True)
    party.judge.tap(party.seat_url(1, "move"), number=12)
    party.judge.tap("fill/", **{"with": "bots"})

    setup_page(party).submit(players="9")

    assert list(party.names.values()) == [*map(party.name, (3, 4, 5, 6, 7, 8, 9, 10, 1))]


def test_somebody_who_is_removed_is_told_until_he_sits_down_again():
    party = Party(dealt=False)
    party.judge.tap(party.seat_url(3, "remove"))
    assert "You have been removed" in party[3].reads()
    party[3].tap("sit/", name="Back", number=3)
    assert "You have been removed" not in party[3].reads()


def test_leaving_is_offered_only_behind_a_question():
    party = Party(dealt=False)
    assert not markup.has(party[3].html(), "[hx-post='leave/']")
    assert markup.has(party[3].panel("leave"), "[hx-post='leave/']")


def test_a_player_mends_his_own_name_between_games():
    party = Party(dealt=False)
    party[3].tap("rename/", name=" Ann ")
    assert party.names[3] == "Ann"
    assert "already called" in refusal(party[4].send("rename/", name="ann"))
    assert refusal(party.visitor().send("rename/", name="Bob"), 403)
    assert "only between games" in refusal(party.deal()[3].send("rename/", name="I am the seer"))


def test_players_read_the_night_and_the_timers_as_they_will_be_run():
    party = Party(dealt=False, timers={"speech": 45, "pack": 0})
    assert "At night: eyes open" in party[2].reads()
    party.judge.tap(party.seat_url(1, "remove"))
    party.judge.tap("add/", name="Gran", number=1)

    rules = markup.words(party[2].panel("board"))

    assert "At night: eyes closed" in party[2].reads()
    assert "The night Eyes closed" in rules
    assert "A speech, and last words 45 s" in rules
    assert "The pack's night step No limit" in rules
    assert "The sheriff's speech" not in rules


def test_a_lobby_with_no_judge_offers_no_deal_that_it_would_refuse():
    party = Party(seated=False)
    party.judge.tap("fill/", **{"with": "people"})
    party.judge.tap(party.seat_url(1, "remove"))
    setup_page(party).submit(mode="host")
    party.judge.tap("sit/", name="Host", number=1)

    assert markup.has(party.judge.html(), "[hx-post='deal/'][disabled]")
    assert "these have none: seats 2, 3, 4, 5, 6, 7" in party.judge.reads()


def test_reopening_says_first_that_it_puts_the_former_judge_back_and_ends_the_recovery_link():
    party = Party().end()
    party.judge.tap("again/")
    assert "recovery link" not in markup.words(party.judge.panel("undo"))
    assert "recovery link will stop working" in markup.words(party.judge.panel("seat/?number=2"))
    party.judge.tap(party.seat_url(2, "judge"), name="Former")

    offer = party[2].panel("undo")
    assert "gives the room back to them" in markup.words(offer)
    assert "your recovery link stops working" in markup.words(offer)
    party[2].tap("undo/", **party.undoing(markup.values(offer, "value", "[name=first]")[0]))

    assert "There is a new recovery link" in party.judge.reads()
