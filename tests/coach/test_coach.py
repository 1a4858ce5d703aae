"""Who is coached, how he says so, and what is kept from him."""

import pytest

from games.models import Room
from tests import markup
from tests.practice.test_practice import Practice
from tests.support.rooms import Party, refusal

pytestmark = pytest.mark.django_db

NIGHT_LINE = "All tap, to hide"


def is_coached(phone):
    return bool(phone.regions().get("beginner"))


def lesson(phone, page):
    return markup.words(phone.panel(f"lessons/?page={page}"))


@pytest.mark.parametrize("host", [False, True])
@pytest.mark.parametrize("dealt", [False, True])
def test_each_player_turns_the_coach_on_and_off_for_himself(host, dealt):
    party = Party(host=host, dealt=dealt)
    others = [party[seat].regions() for seat in (1, 3)]
    assert markup.has(party[2].panel("menu"), "[data-panel=help]")
    assert markup.value(party[2].panel("help"), "value", "[name=coach]") == "on"

    for _twice in range(2):
        party[2].tap("coach/", coach="on")
    assert is_coached(party[2])
    assert [party[seat].regions() for seat in (1, 3)] == others
    assert markup.value(party[2].panel("help"), "value", "[name=coach]") == "off"

    party[2].tap("coach/", coach="off")
    assert not is_coached(party[2])


def test_a_latecomer_is_taught_while_he_waits():
    watcher = Party().until("night").spectator()
    watcher.tap("coach/", coach="on")
    assert is_coached(watcher)
    assert markup.has(watcher.regions()["coach"], "[data-panel=lessons]")
    assert "Wolves hide among you" in lesson(watcher, 1)


def test_only_somebody_with_a_place_in_the_room_can_be_new():
    party = Party()
    for device in party.judge, party.visitor():
        refusal(device.send("coach/", coach="on"), 403)
        assert not markup.has(device.panel("menu"), "[data-panel=help]")
    refusal(party[1].send("coach/", coach="perhaps"))
    assert [party[1].ask_for(f"lessons/?page={page}").status_code for page in ("0", "4", "²", "")] == [404] * 4


def test_a_beginners_tv_page_is_the_tables():
    party = Party().until("night")
    before = party[2].html("?tv=1")
    party[2].tap("coach/", coach="on")
    assert party[2].html("?tv=1") == before


def test_practice_alone_starts_coached_with_his_own_tip_on_the_card(clock):
    practice = Practice(card="seer")
    practice.until_asked(clock, "check")
    advice = "Pick somebody you are unsure of"
    assert [name for name, html in practice.me.regions().items() if advice in html] == ["card"]
    assert NIGHT_LINE in practice.me.regions()["coach"]

    practice.me.tap("coach/", coach="off")
    assert advice not in practice.me.reads()
    assert NIGHT_LINE not in practice.me.reads()


def test_plans_are_kept_from_a_beginner():
    party = Party().until("night")
    party[1].tap("plan/", plan="hook")
    plan = "Side with the other camp"
    assert plan in party[2].reads()

    party[2].tap("coach/", coach="on")
    assert plan not in party[2].reads()
    assert not markup.has(party[2].html(), "[data-panel=plan]")
    refusal(party[2].ask_for("plan"))
    refusal(party[2].send("plan/", plan="hook"))
    assert plan in party[1].reads()

    party.end()
    debrief = Room.objects.get().match.get_absolute_url()
    assert [plan in party[seat].open(debrief).text for seat in (1, 2)] == [True, False]
    assert [markup.has(party[seat].open(debrief).text, "[data-word-pattern]") for seat in (1, 2)] == [False, True]


@pytest.mark.parametrize(
    ("settings", "page", "said", "unsaid"),
    [
        ({"rules": {"victory": "all"}}, 1, "Get every good player out", "all the villagers"),
        ({"rules": {}}, 1, "all the villagers, or all the good players with powers", "own way to win"),
        ({"cards": ("werewolf", "werewolf", "piper", "seer", "villager", "villager")}, 1, "own way to win", "Witch"),
        ({"rules": {}}, 1, "Seer Good", "×2 Good Seer"),
        ({"rules": {}}, 2, "Keep your eyes open", "shuts"),
        ({"rules": {"night": "in_turn"}}, 2, "when the judge calls", "eyes open"),
        ({"rules": {"night": "in_turn"}, "host": True}, 2, "answer on your phone", "judge"),
        ({"rules": {"first_night_kill": False}}, 2, "From night 2", "Each night"),
        ({"rules": {}}, 3, "electing a sheriff", "freely"),
        ({"rules": {"sheriff": False, "debate": "free"}}, 3, "talk freely", "sheriff"),
    ],
)
@pytest.mark.parametrize("dealt", [False, True])
def test_the_lessons_are_of_this_room(settings, page, said, unsaid, dealt):
    text = lesson(Party(dealt=dealt, **settings)[2], page)
    assert said in text
    assert unsaid not in text


def test_a_beginner_hears_of_the_sheriff_before_he_is_asked_to_run():
    party = Party(rules={})
    party[6].tap("coach/", coach="on")
    assert "sheriff, whose vote counts 1.5" in party[6].regions()["coach"]
    party.until("run")
    assert "sheriff's vote counts 1.5" in markup.words(party[6].regions()["coach"])
