"""Practice alone in a real browser, to the end: as the seer, as a wolf, and as the judge."""

import re

from playwright.sync_api import expect

from tests.browser.club import TABLET

WINNER = re.compile("The good camp wins|The wolves win")
# Everything that a player alone can be asked to tap.
HIS_TURN = "#verdict, #task .picker.active:not([data-cast]), #task [data-panel=say], #task [name=speech]:enabled"
LONG_WAIT = 90_000  # Once he is out, a whole night passes with nothing for him to tap.
# The judge's page can end a call by itself, so the look and the tap are one step, made inside the page.
CUED_OR_OVER_ELSE_NEXT = (
    "!!document.querySelector('#talk .cues p, #verdict') || document.querySelector('[data-next]')?.click()"
)


def start(device, club, button):
    device.page.goto(club.url)
    device.page.get_by_role("link", name="Try it alone").click()
    device("form:has([name=board][value=beginners])").get_by_role("button", name=button, exact=True).click()
    expect(device("#top")).to_be_visible()
    device.until_first_frame()  # Before htmx has loaded, a scripted click would submit its form as a navigation.
    if device("#coach").count():
        device.press("Close")  # The lessons.


def say(phone, **remarks):
    phone.press("Say something")
    for name, value in remarks.items():
        if name.endswith("_check"):
            phone(f"#panel [name={name}][value='{value}']").check()
        else:
            phone(f"#panel [name={name}]").select_option(str(value))
    phone.press("Say it")
    expect(phone("#task .speech")).to_be_visible()
    phone.press("End my turn")
    expect(phone("#task [data-panel=say]")).to_have_count(0)


def others_alive(phone):
    me = phone("#me b").text_content()
    seats = phone("#seats [data-seat]:not(.out)").evaluate_all("seats => seats.map(seat => seat.dataset.seat)")
    return [seat for seat in seats if seat != me]


def answer(phone, spared):
    form = phone(".picker.active")
    seats = [seat for seat in form.get_attribute("data-candidates").split(",") if seat and seat not in spared]
    if seats and form.get_attribute("data-most") != "0":
        phone.answer(seats[0])
    else:
        phone.answer(option="pass")


def play_alone(phone, speech=None, spared=()):
    """Returns what the coach said on the way. With no `speech`, it stops at his first turn to speak."""
    coached = set()
    while True:
        expect(phone(HIS_TURN).first).to_be_visible(timeout=LONG_WAIT)
        if phone("#verdict").count():
            return " ".join(coached)
        coached.update(phone("#card .tip").all_text_contents())
        if phone("#task [data-panel=say]").count():
            expect(phone("#top .clock")).to_have_count(0)
            if speech is None:
                return " ".join(coached)
            say(phone, **speech(others_alive(phone)))
        elif phone("#task .picker.active:not([data-cast])").count():
            answer(phone, spared)
        else:  # A bot's speech may end by itself at any moment, so the button is found and tapped in one step.
            phone.page.evaluate("(window.skip = document.querySelector('#task [name=speech]:enabled'))?.click()")
            phone.until("!skip?.isConnected")


def open_debrief(device):
    device.shows(WINNER)
    device.page.get_by_role("link", name="What happened").click()
    return device("#lies")


def test_the_seer_is_coached_speaks_to_the_bots_and_reads_who_lied(club):
    phone = club.device()
    start(phone, club, "Seer")
    assert "Seer" in phone.look_at_card()

    coached = play_alone(phone, lambda others: {"claim": "seer", "suspects": others[0]})

    assert "Pick somebody you are unsure of" in coached
    assert "Say that you are the seer" in coached or "Say what your card is" in coached
    expect(open_debrief(phone)).to_contain_text("Werewolf")

    phone.page.go_back()
    phone.press("Same again")
    expect(phone("#top")).to_be_visible()
    assert "Seer" in phone("#card").text_content()


def test_the_say_form_shows_only_what_goes_with_the_claim_and_takes_several_checks(club):
    phone = club.device()
    start(phone, club, "Seer")
    phone.look_at_card()
    play_alone(phone)
    first, second, third = others_alive(phone)[:3]

    def box(name, seat):
        return phone(f"#panel [name={name}][value='{seat}']")

    phone.press("Say something")
    expect(box("wolf_check", first)).to_be_hidden()
    phone("#panel [name=claim]").select_option("seer")
    for name, seat in ("wolf_check", first), ("good_check", first), ("good_check", second), ("wolf_check", third):
        box(name, seat).check()
    expect(box("wolf_check", first)).not_to_be_checked()
    phone.press("Say it")
    for seat in first, second, third:
        phone.shows(f"seat {seat}", "#task .speech")

    phone.press("Say something")
    expect(box("good_check", second)).to_be_checked()
    phone("#panel [name=claim]").select_option("villager")
    phone.press("Say it")
    phone.shows("villager", "#task .speech")
    expect(phone("#task .speech")).not_to_contain_text("check")


def test_a_wolf_leads_the_pack_and_fakes_the_seer(club):
    phone = club.device()
    start(phone, club, "Werewolf")
    me = phone("#me b").text_content()
    assert "Werewolf" in phone.look_at_card()

    coached = play_alone(phone, lambda others: {"claim": "seer", "wolf_check": others[0]}, spared=[me])

    assert "your teammates follow you" in coached
    expect(open_debrief(phone).locator(f".reread-speaker:has(b:text-is('{me}'))")).to_contain_text("Werewolf")


def seats_in(text):
    return re.findall(r"\d+", text)


def enter(judge, cue):
    """Enters what one cue says that the table did."""
    who, _colon, what = cue.partition(": ")
    if "shouts" in who:
        judge.press("Interrupt")
        judge("#panel").get_by_role("button", name=f"{seats_in(who)[0]} · Self-destruct").click()
    elif who.startswith("Hands"):
        judge.answer(*seats_in(what), option=seats_in(who)[0] if who.startswith("Hands for") else "abstain")
    else:
        judge.answer(*seats_in(what), option=None if seats_in(what) else "pass")


def test_the_judge_takes_gestures_and_hands_and_meets_a_self_destruct(club):
    judge = club.device(TABLET)
    start(judge, club, "As the judge")
    entered = []
    while not judge("#verdict").count():
        if cues := judge("#talk .cues p").all_inner_texts():
            enter(judge, cues[0])
            entered.append(cues[0])
            expect(judge("#talk .cues p").get_by_text(cues[0], exact=True)).to_have_count(0)
        else:
            judge.until(CUED_OR_OVER_ELSE_NEXT)

    assert any(cue.startswith("Gesture from seats") and "Kill" in cue for cue in entered)
    assert any("Self-destruct" in cue for cue in entered)
    assert any(cue.startswith("Hands for") for cue in entered)
    judge.shows(WINNER)
    expect(judge.page.get_by_role("button", name="Same again")).to_be_visible()
    judge.page.goto(f"{judge.page.url}scores/")
    judge.shows("Scoreboard", "main")
    expect(judge("tbody tr")).to_have_count(0)
