"""Whoever is out guesses the wolves once, in secret, and the result scores it."""

import pytest

from tests import markup
from tests.markup import words
from tests.support.proofreading import LANGUAGES, faults_in
from tests.support.rooms import NINE, Party, refusal

pytestmark = pytest.mark.django_db

NOT_NOW = "You can guess once"


def with_exile(number, cards=NINE, **settings):
    """A game with no judge, in which this seat has just been voted out."""
    party = Party(cards, host=True, **settings).until("vote")
    for phone in party.phones.values():
        phone.act("vote", number)
    return party


def is_invited(phone):
    return markup.has(phone.html(), "[data-panel=guess]")


def guess(phone, *to, **more):
    return phone.send("guess/", to=to, **{"game": "1", **more})


def test_he_is_invited_only_after_his_shot_and_last_words():
    party = with_exile(5)
    while not party.game.public.dark:
        assert not is_invited(party[5])
        assert NOT_NOW in refusal(guess(party[5], 1))
        party.next()

    assert [number for number, phone in party.phones.items() if is_invited(phone)] == [5]
    assert NOT_NOW in refusal(guess(party[6], 1))
    assert NOT_NOW in refusal(party[6].ask_for("guess"))
    refusal(guess(party.visitor(), 1), 403)


def test_with_eyes_closed_his_phone_stays_black_until_day():
    party = with_exile(5, rules={"sheriff": False, "night": "in_turn"}).until("night")
    assert markup.has(party[5].html(), "[data-veil]")
    assert not is_invited(party[5])

    assert is_invited(party.until("speech")[5])


def test_a_wolf_is_asked_in_the_same_words_as_a_villager():
    screens = []
    for cards in NINE, (NINE[0], NINE[5], *NINE[2:5], NINE[1], *NINE[6:]):
        phone = with_exile(2, cards).until("night")[2]
        asked = words(phone.panel("guess"))
        assert guess(phone, 1, 3).status_code == 204
        screens.append((asked, phone.regions()["task"]))

    assert screens[0] == screens[1]


def test_a_guess_is_checked_is_final_and_reaches_nobody_else(wires):
    party = with_exile(6).until("night")
    others = [wires.connect(party[1]), wires.connect(party.visitor(), "tv=1")]
    for socket in others:
        socket.take()
    for to, why in ((), "at least one"), ((1, 2, 3), "at most 2"), ((6,), "one of the seats"), ((12,), "of the seats"):
        assert why in refusal(guess(party[6], *to))
    assert "game is over" in refusal(guess(party[6], 1, game="0"))
    guess(party[6], 1, 3)

    assert NOT_NOW in refusal(guess(party[6], 1, 2))
    assert "Your guess is in" in party[6].reads()
    assert [socket.take() for socket in others] == [[], []]


@pytest.mark.parametrize(
    ("out", "to", "line"),
    [
        (6, (1, 3), "Your guess: 1 of 2 right (seat 1)."),
        (6, (3,), "Your guess named no wolf."),
        (2, (1,), "A wolf's guess is only for show."),
    ],
)
def test_the_result_scores_it_for_him_alone(out, to, line):
    party = with_exile(out).until("night")
    guess(party[out], *to)
    party.judge.tap("abandon/")
    debrief = party.match.get_absolute_url()

    assert line in party[out].reads()
    assert "guess" not in party[7].reads()
    assert markup.has(party[out].open(debrief).text, "#guesses") == (out == 6)
    assert not markup.has(party[7].open(debrief).text, "#guesses")


def test_one_who_has_had_the_view_from_above_can_guess_no_more():
    party = Party(NINE).until("speech").correct("put_out", 6)
    assert is_invited(party[6])
    for way in "give", "take":
        party.judge.tap(f"above/{way}/", seat=party.scene.seated[6].pk)

    assert NOT_NOW in refusal(guess(party[6], 1, 2))
    assert "no longer counts" in refusal(party[6].send("notes/", game="1", number=1, kind="guess", value="wolf"))
    assert "guess" not in party.end()[6].reads()


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_screen_reads_properly(language):
    party = with_exile(6, out_see_all=True).until("night")
    phone = party[6]
    phone.language = language
    pages = [phone.html(), phone.panel("guess")]
    guess(phone, 1, 3)
    pages += [phone.html(), phone.panel("board")]
    party.judge.tap("abandon/")

    assert [fault for page in (*pages, phone.html()) for fault in faults_in(page, language)] == []
