"""The league's boards, judged from a tablet with eyes closed, and a puppet's phone."""

from playwright.sync_api import expect

from tests.browser.club import SHORT_PHONE, TABLET
from tests.browser.stagehand import Staged

GODS_AND_VILLAGERS = "seer witch {} {} villager villager villager villager"


def dealt(club, board, wolf, *gods):
    room = Staged(club, board)
    room.cards = [wolf, *["werewolf"] * 3, *GODS_AND_VILLAGERS.format(*gods).split()]
    return room.deal()


def enter(room, judge, call, *seats):
    room.next_until(call)
    judge.shows(call, "#top")
    judge.answer(*seats)


def test_a_trick_exiles_another_and_the_wolves_declare_their_kills_in_order_as_night_falls(club):
    room = dealt(club, "realm_of_tricks", "trickster", "magician", "order_prince")
    judge = room.show(club.device(TABLET), "judge")
    # The order of the kills must not depend on a script that is still on its way.
    judge.page.route("**/*.js", lambda never_answered: None)
    enter(room, judge, "Trickster", 2, 10)
    enter(room, judge, "Werewolves", 9)
    room.next_until("Exile vote").hands([5, 6, 7], "2")
    room.next_until("Last words")
    judge.shows("Seat 10 is exiled.", "#script")

    judge.press("Concede")
    judge.press("3 · Declare")
    for seat in 12, 5, 11, 5:
        judge(f"#ending [value='{seat}']").click()
    room.next()
    judge.shows("Night 2", "#top")
    expect(judge("#ending [value='11'] + span")).to_have_attribute("data-tick", "2")
    judge.press("The wolves win")
    judge.shows("The wolves declared their kills.")

    debrief = judge("a[href^='/m/']").last.get_attribute("href")
    last_round = room.judge.client.get(f"{debrief}sheet.json").json()["rounds"][-1]
    assert last_round["day"][-1] == {"by": 3, "do": "declare", "to": [12, 11], "option": "wolves"}


def test_a_feigned_hunt_changes_nothing_and_the_bai_ze_names_an_heir(club):
    room = dealt(club, "nine_tailed_fox", "nine_tailed_fox", "guard", "bai_ze")
    judge, phone = room.show(club.device(TABLET), "judge"), room.show(club.device(SHORT_PHONE), 9)
    enter(room, judge, "Nine-tailed Fox", 9)
    enter(room, judge, "Werewolves", 8)
    enter(room, judge, "A pause", 5)
    room.next_until("Debate")
    judge.shows("Marked", "#seats [data-seat='9']")

    phone.press("Ability")
    phone("#act-call_hunt summary").click()
    phone.press("Confirm: Call the hunt")
    phone.shows("Seat 9 calls the hunt, and nothing happens.")
    assert "Marked" not in phone.page.content()


def test_a_puppet_seer_is_shown_the_opposite_and_learns_why_at_the_end(club):
    room = Staged(club, "puppet")
    room.cards = ["wolf_king", "seer", "werewolf", "witch", "werewolf", "hunter", "guard", *["villager"] * 5]
    room.deal().next_until("Werewolves")
    for wolf in 1, 3, 5:
        room.phones[wolf].answer(2)
    seer = room.next_until("Seer").show(club.device(SHORT_PHONE), 2)
    seer("[data-veil]").click()
    seer.answer(8)
    assert "P8: a wolf" in seer.look_at_card()
    room.correct("end", option="wolves")
    seer.shows("Seer, and the wolves' puppet all along.")
