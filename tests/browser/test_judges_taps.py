"""What the judge's commonest jobs cost in taps, counted in a real browser."""

from playwright.sync_api import expect

from tests.browser.club import TABLET
from tests.browser.stagehand import Staged

COUNT_TAPS = "window.taps = 0; document.addEventListener('click', () => window.taps++)"


def judge_of(club, room, size=TABLET):
    judge = room.show(club.device(size), "judge")
    judge.page.evaluate(COUNT_TAPS)
    return judge


def taps(judge):
    return judge.page.evaluate("window.taps")


def phoneless(club, board, **settings):
    room = Staged(club, board, seated=0, **settings)
    room.judge.post("fill/", **{"with": "people"})
    return room


def call_role(judge, *seats):
    for seat in seats:
        judge(f"[data-holder='{seat}']").click()
    judge.press("Next role")


def test_twelve_hands_seven_to_five_take_ten_taps(club):
    room = phoneless(club, "standard").deal().next_until("Exile vote")
    judge = judge_of(club, room)
    judge.answer(1, 2, 3, 4, 5, option="9")
    judge.shows("Everyone else (7)")
    judge.pick(option="1")
    judge.press("Everyone else (7)")
    judge.confirm()
    judge.shows("← 6, 7, 8, 9, 10, 11, 12", "#timeline")
    assert taps(judge) == 10


def test_going_on_to_another_candidate_or_to_everyone_else_records_the_ticked_voters(club):
    judge = judge_of(club, phoneless(club, "standard").deal().next_until("Exile vote"))
    judge.pick(3, 7, option="5")
    judge.pick(option="3")
    judge.shows("→ 5", "#seats [data-seat='7']")
    expect(judge("[data-option='3']")).to_have_attribute("aria-pressed", "true")
    judge.pick(4, 5)
    judge.press("Everyone else (10)")
    expect(judge("#seats [aria-pressed=true]")).to_have_count(8)
    judge.pick(option="1")
    judge.pick(option="2")  # Recording these would close the vote with no Confirm.
    judge.shows("These are the last voters", ".objection")
    judge.confirm()
    for voters in "← 3, 7", "← 4, 5", "← 1, 2, 6, 8, 9, 10, 11, 12":
        judge.shows(voters, "#timeline")


def test_voters_ticked_before_any_candidate_are_not_among_everyone_else(club):
    judge = judge_of(club, phoneless(club, "standard").deal().next_until("Exile vote"))
    judge.pick(3, 7)
    judge.press("Everyone else (12)")
    judge.answer(option="3")
    judge.shows("Everyone else (2)")


def test_a_kill_a_check_and_a_save_with_eyes_closed_take_ten_taps(club):
    room = phoneless(club, "standard", timer_night_minimum=0).deal().next_until("Werewolves")
    judge = judge_of(club, room)
    judge.answer(12)
    judge.shows("Seer", "#top")
    judge.answer(1)
    judge.shows("a wolf", ".aside")
    judge.next()
    judge.answer(option="yes")
    judge.shows("one potion a night", ".aside")
    judge.next_until("Day 1")
    assert taps(judge) == 10


def test_an_early_next_waits_for_the_calls_drawn_time_unless_she_insists(club):
    room = phoneless(club, "standard", timer_night_minimum=600).deal().next_until("Werewolves")
    judge = judge_of(club, room)
    judge.answer(12)
    expect(judge("[data-next] .when-pending").first).to_be_visible()
    judge.press("Undo")  # Turning to anything else keeps the call open.
    judge.press("Close")
    expect(judge("[data-next].pending")).to_have_count(0)
    judge("[data-next]").click()
    expect(judge("[data-next].pending")).to_be_visible()
    assert "Werewolves" in room.title
    judge("[data-next]").click()
    judge.shows("Seer", "#top")


def test_real_cards_are_called_outlast_a_reload_and_can_be_mended(club):
    judge = judge_of(club, phoneless(club, "beginners"), (390, 844))
    judge.press("We dealt real cards")
    expect(judge("[data-next-call]")).to_be_disabled()
    call_role(judge, 2, 5)
    judge.page.reload()
    judge.press("We dealt real cards")
    expect(judge("[data-opens=seer]")).to_be_visible()
    call_role(judge, 1)
    call_role(judge, 3)
    judge.press("Use these cards")
    assert list(judge.cards().values()) == ["Seer", "Werewolf", "Guard", "Villager", "Werewolf", "Villager"]

    judge.press("Mend the cards")
    judge("[data-call=seer]").click()
    call_role(judge, 6)
    judge.press("Use these cards")
    judge.shows("Seer", "#seats [data-seat='6']")
    judge.shows("Villager", "#seats [data-seat='1']")


def test_a_role_that_nobody_opens_his_eyes_for_is_a_spare_on_a_thiefs_board(club):
    deck = ["werewolf", "werewolf", "thief", "seer", "guard", "villager", "villager", "villager"]
    judge = judge_of(club, phoneless(club, deck))
    judge.press("We dealt real cards")
    for seats in (1, 2), (3,), (), (4,):
        call_role(judge, *seats)
    judge.press("Use these cards")
    assert list(judge.cards().values()) == ["Werewolf", "Werewolf", "Thief", "Guard", "Villager", "Villager"]


def test_on_a_phone_the_seats_keep_still_from_step_to_step(club):
    room = phoneless(club, "classic_nine", timer_night_minimum=600, timer_wake=600).deal()  # No call ends by itself.
    judge, places = judge_of(club, room, (390, 844)), set()
    expect(judge("#seats")).not_to_contain_text("No phone")
    while "Exile vote" not in room.title:
        if "Werewolves" in room.title:
            judge.pick(9)
            judge.confirm()
        key = judge("#next input[name=key]").get_attribute("value")
        room.next()
        expect(judge(f"#next input[value='{key}']")).to_have_count(0)
        places.add(tuple(tuple(judge(f"[data-seat='{seat}']").bounding_box().values()) for seat in (1, 9)))
    assert len(places) == 1
