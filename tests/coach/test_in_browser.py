"""A beginner's phone: his lessons come at the right time, his note fits, and each word on it has its meaning."""

import re

import pytest
from playwright.sync_api import expect

from tests import markup
from tests.browser.club import SHORT_PHONE
from tests.browser.stagehand import Staged
from tests.browser.tour import LONG_NAMES
from tests.coach.jargon import slang_in, unexplained_in
from tests.depth import SOAK

LONGER_THAN_A_RETRY_MS = 1300

# What is wrong with the coach's note: it is cut off, too small to read, or lies on something else.
MISFITS = """() => {
    const note = document.querySelector(".note.coach:not([hidden])"), found = [];
    if (document.documentElement.scrollHeight > innerHeight) found.push("the page scrolls");
    if (!note) return found;
    const box = note.getBoundingClientRect();
    if (box.bottom > note.parentNode.getBoundingClientRect().bottom + 2) found.push("cut off");
    if (parseFloat(getComputedStyle(note).fontSize) < 11) found.push(getComputedStyle(note).fontSize);
    const others = "#seats .house, #seats .name, .hub, .moment h2, .moment p, .task .note, .framed, .options, .main";
    for (const other of document.querySelectorAll(others)) {
        const it = other.getBoundingClientRect();
        const [wide, high] = [["right", "left"], ["bottom", "top"]].map(
            ([end, start]) => Math.min(it[end], box[end]) - Math.max(it[start], box[start]));
        if (wide > 1 && high > 1) found.push(`on ${other.className}`);
    }
    return found;
}"""


def on_page(phone, number):
    expect(phone("[data-lesson]")).to_have_attribute("data-lesson", str(number))


def stays_shut(phone):
    phone.page.wait_for_timeout(LONGER_THAN_A_RETRY_MS)
    expect(phone("#panel > *")).to_have_count(0)


def say_new(phone):
    phone.press("Menu")
    phone("[data-panel=help]").click()
    phone.press("I am new: guide me through each step")


def test_the_lessons_open_once_survive_a_reload_and_can_be_seen_again(club):
    room = Staged(club, "seven")
    phone = room.show(club.device(SHORT_PHONE), 2)
    stays_shut(phone)
    say_new(phone)
    on_page(phone, 1)
    phone.press("Next")
    on_page(phone, 2)

    phone.page.reload()
    on_page(phone, 2)
    phone.press("Next")
    phone.press("Got it")
    phone.page.reload()
    stays_shut(phone)

    phone.press("Menu")
    phone("[data-panel=help]").click()
    phone.press("How a game goes")
    on_page(phone, 1)


def test_back_ends_the_lessons_as_close_does(club):
    room = Staged(club, "seven")
    phone = room.show(club.device(SHORT_PHONE), 2)
    say_new(phone)
    on_page(phone, 1)
    phone.page.go_back()
    stays_shut(phone)


def test_the_lessons_give_way_to_every_question_the_night_and_the_dawn_and_then_go_on(club):
    room = Staged(club, "seven", timer_night_minimum=600)
    room.phones[6].post("coach/", coach="on")
    phone = room.show(club.device(SHORT_PHONE), 6)
    phone.press("Next")
    on_page(phone, 2)

    room.deal()
    expect(phone("#coach")).to_be_visible()
    stays_shut(phone)
    room.next_until("Night 1")
    phone.answer(1)
    stays_shut(phone)
    room.next_until("Dawn")
    stays_shut(phone)
    room.next_until("Debate")
    on_page(phone, 2)
    phone.press("Close")
    room.next()
    stays_shut(phone)


def test_the_lessons_wait_while_the_ballots_are_shown(club):
    room = Staged(club, "seven").deal().next_until("Exile vote")
    room.phones[6].post("coach/", coach="on")
    phone = room.show(club.device(SHORT_PHONE), 6)
    room.hands(range(1, 8), "1")
    expect(phone("#moment .hubs")).to_be_attached()
    stays_shut(phone)


def test_a_latecomer_gets_his_lessons_in_the_middle_of_a_night(club):
    room = Staged(club, "seven", timer_night_minimum=600).deal().next_until("Night 1")
    phone = room.show(club.device(SHORT_PHONE), None)
    phone("input[name=name]").fill("Late")
    phone("input[name=is_new]").check()
    phone("#task .main").click()
    on_page(phone, 1)


@pytest.mark.parametrize("language", ["zh", "en"])
def test_no_lesson_scrolls_on_the_board_with_the_most_to_say(club, language):
    room = Staged(club, "thief_cupid")
    room.phones[1].post("coach/", coach="on")
    phone = room.show(club.device(SHORT_PHONE, language), 1)
    for page in 1, 2, 3:
        on_page(phone, page)
        for part in ".sheet-body", ".lesson-picture":
            assert phone(part).evaluate("box => box.scrollHeight <= box.clientHeight + 1"), (page, part)
        phone("#panel .primary").click()


def play_a_day(room, me):
    """Yields at each step up to night 2. He runs and withdraws, both votes are tied, and he is exiled."""
    size, votes = room.size, 0
    while "Night 2" not in (title := room.title) and title != "over":
        yield title
        edition = room.judge.regions["edition"]
        votes += "Exile" in title
        for seat, hand in room.phones.items():
            if not (picker := hand.picker) or hand.regions["edition"] != edition:
                continue
            verb = markup.value(picker, "data-key").rpartition(".")[2]
            if verb == "kill":
                hand.answer(size - 1)
            elif verb == "run":
                hand.answer(option="yes" if seat in (1, me) else "pass")
            elif verb in ("elect", "vote") and seat in (2, 3):
                hand.answer(1 if seat == 2 and votes < 2 and "Revote" not in title else me)
            elif verb != "order":
                hand.answer(option="pass")
        if room.judge.regions.get("edition") == edition:
            room.next()


def words_without_a_meaning(phone, language):
    meanings = " ".join(phone("#screen .meanings").all_inner_texts())
    line = " ".join(phone("#coach p:visible").first.all_inner_texts())
    explained = slang_in(line, language) - unexplained_in(line, language) | slang_in(meanings, language)
    return slang_in(phone("#screen").inner_text(), language) - explained


TABLES = [(board, language) for board in ("seven", "eighteen") for language in ("zh", "en")]


@pytest.mark.parametrize(("board", "language"), TABLES if SOAK else [("seven", "en"), ("eighteen", "zh")])
def test_the_note_fits_and_every_word_has_its_meaning_at_each_step(club, board, language):
    room = Staged(club, board, LONG_NAMES, timer_night_minimum=600).deal()
    me, faults, steps = room.size, {}, set()
    room.phones[me].post("coach/", coach="on")
    phone = room.show(club.device(SHORT_PHONE, language, reduced_motion="reduce"), me)
    phone("#coach [data-panel=lessons]").click()
    phone("#panel [data-close]").click()
    for number, title in enumerate(play_a_day(room, me)):
        edition = markup.value(room.phones[me].regions["edition"], "data-edition")
        if number:
            expect(phone("#edition i")).to_have_attribute("data-edition", edition)
        phone("#flash").evaluate("flash => flash.textContent = ''")
        steps.add(re.sub(r"^\w+ \d+ ?| ?\d+:\d+", "", title))
        if found := [*phone.page.evaluate(MISFITS), *words_without_a_meaning(phone, language)]:
            faults[number, title] = found
    assert not faults, "\n".join(map(str, faults.items()))
    assert len(steps) >= (8 if board == "seven" else 13), steps


def test_a_panel_and_the_debrief_explain_their_words(club):
    room = Staged(club, "standard").deal().next_until("Debate")
    room.phones[9].post("coach/", coach="on")
    phone = room.show(club.device(SHORT_PHONE, "zh"), 9)
    phone.press("关闭")
    phone.open_panel("board").shows("屠边：平民或有技能的好人全部出局", "#panel .meanings")
    phone.open_panel("ability").shows("自爆：狼人自己认狼出局", "#panel .meanings")

    room.correct("end", option="good")
    phone.page.get_by_role("link", name="看这局经过").click()
    phone("#meanings summary").click()
    expect(phone("#meanings small").first).to_be_visible()
