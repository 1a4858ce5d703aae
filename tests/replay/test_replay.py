"""A finished game stepped through: what each step shows, and who steers and follows."""

import re
from pathlib import Path

import pytest
from django.conf import settings

from games.common.vocabulary import Act, Remark, Speech
from games.engine.prompts import JUDGE
from games.engine.roles import ROLES
from tests import markup
from tests.debrief.entered import Entered
from tests.replay.stepping import arrows_in, cards_in
from tests.support.rooms import JUDGE_ONLY, NINE, Party, refusal

pytestmark = pytest.mark.django_db

TV = "?tv=1"
OVER = "That replay is over."


def played(**settings):
    """Wolves 1 and 2 attack seer 3, who finds 1 and is saved by witch 4. Hunter 5 is exiled, and shoots 2."""
    party = Entered(*NINE[2:], settings=settings)
    party.enter(JUDGE, "kill", 3).enter(3, "check", 1).enter(8, "guard", 9).enter(4, "save", option="yes")
    public = party.until("speech").game.public
    said = {
        1: [Remark(Act.CLAIM, card="seer"), Remark(Act.WOLF_CHECK, (5,)), Remark(Act.GOOD_CHECK, (7,))],
        3: [Remark(Act.CLAIM, card="seer"), Remark(Act.WOLF_CHECK, (1,))],
        6: [Remark(Act.SIDES_WITH, (1,)), Remark(Act.OWN_LINE, words="<b>sure</b> {0}")],
    }
    party.match.update(shorthand=[Speech.made_now(public, seat, remarks).dump() for seat, remarks in said.items()])
    party.vote({5: [1, 2, 6], 1: [3, 4]}).enter(5, "shoot", 2)
    return party.until("night").end()


def steer(party, **fields):
    party.judge.tap("replay/", stamp=party.match.stamp, **fields)


def alone(party, **query):
    return party.visitor().get(f"{party.match.get_absolute_url()}replay/", query, headers={"accept-language": "en"})


def title(html):
    return markup.words(html, ".replay-story header")


def test_anyone_with_the_link_steps_through_the_deal_the_night_the_claims_the_vote_and_the_shot():
    party = played()
    deal, night, claims, sides, vote, shot, *_, result = pages = [alone(party, step=step).text for step in range(8)]

    assert [markup.words(page, ".replay-story h2") for page in pages] == [
        *("The deal", "Night 1", "Day 1", "Day 1", "Day 1", "Day 1", "Night 2", "The good camp wins")
    ]
    assert cards_in(deal)[4] == "Witch"
    assert markup.words(deal, "[data-seat='4'] .name") == "🐑4"
    assert arrows_in(night) == [
        ([1, 2], [3], "Kill"),
        ([3], [1], "Check: a wolf"),
        ([8], [9], "Protect"),
        ([4], [3], "Save"),
    ]
    assert markup.words(night, ".replay-outcome") == "Last night was peaceful."
    assert [lie.text() for lie in markup.select(claims, ".lie")] == [
        "A lie · Really: Werewolf",
        "A lie · Seat 5: Hunter",
        "A lie · No check showed that",
    ]
    assert markup.words(claims, "em:not(.lie)") == "Really: Seer Seat 1: Werewolf"
    assert "<b>sure</b> {0}" in markup.words(claims, ".replay-story")
    assert arrows_in(sides) == [([6], [1], "Believe")]
    assert arrows_in(vote) == [([1, 2, 6], [5], "×3"), ([3, 4], [1], "×2")]
    assert markup.words(vote, ".replay-outcome") == "🐑5 (5) is out: exiled."
    assert arrows_in(shot) == [([5], [2], "Shoot")]
    assert markup.values(shot, "data-seat", ".out") == ["5"]
    assert markup.values(result, "data-seat", ":has(.lit)") == list("3456789")
    assert party.code not in deal


def test_a_link_to_an_event_opens_its_step_and_a_bad_one_says_why():
    party = played()
    events = [event["kind"] for action in party.match.actions.all() for event in action.events]
    assert title(alone(party, at=events.index("shot")).text) == "Day 1"
    assert title(alone(party, at=events.index("exile")).text) == "Day 1 Exile vote"
    assert title(alone(party, at=events.index("dawn")).text) == "Night 1"
    assert title(alone(party, step=999).text).startswith("The good camp wins")
    assert alone(party, step="x").status_code == 409
    assert Party().visitor().get("/m/nothing/replay/").status_code == 404


def test_a_vote_in_which_nobody_votes_says_so():
    party = Party().until("vote").until("night").end()
    assert markup.words(alone(party, step=2).text, ".replay-story li") == "Abstained 1, 2, 3, 4, 5, 6, 7"


def test_a_live_game_has_no_replay():
    party = Party()
    assert alone(party).status_code == 404
    assert refusal(party.judge.send("replay/", do="start", stamp=party.match.stamp)) == OVER


def test_a_victim_of_the_first_night_is_told_with_that_night_and_still_stands_in_the_election():
    party = Party(NINE, rules={}).night(kill=6).until("run")
    for seat in 3, 6:
        party[seat].act("run", option="yes")
    party.until("elect")[7].act("elect", 3)
    party.until("speech").end()
    night, election = alone(party, step=1).text, alone(party, step=2).text
    assert markup.words(night, ".replay-outcome") == "🐑6 (6) is out: killed by the pack."
    assert title(election) == "Day 1 Vote for sheriff"
    assert markup.words(election, "[data-seat='6']:not(.out) .tag") == "Running"
    assert markup.words(election, "[data-seat='3'] .tag") == "Sheriff"


@pytest.mark.parametrize("host", [False, True])
def test_the_tv_follows_whoever_runs_the_room_and_a_phone_only_if_it_asks(host):
    party = Party(host=host).night()
    party.judge.tap("abandon/")
    tv, stamp = party.visitor(), party.match.stamp
    assert "Replay it together" in party.judge.reads()
    assert "replay" not in party[2].reads().lower()

    steer(party, do="start")
    assert title(tv.html(TV)).startswith("The deal")
    assert "Follow the replay" in party[2].reads()
    for _twice in range(2):
        party[2].tap("replay/follow/", do="on", stamp=stamp)
        steer(party, step=1)
    steer(party, do="start")
    assert [title(one) for one in (tv.html(TV), party[2].html(), party.judge.html(), party[3].html())] == [
        *("Night 1", "Night 1", "Night 1", "")
    ]
    assert markup.value(party[2].html(), "data-me") == "2"
    assert not markup.has(party[2].html() + tv.html(TV), "[hx-post='replay/']")

    party[2].tap("replay/follow/", do="off", stamp=stamp)
    assert "Game over" in party[2].reads()
    steer(party, do="stop")
    assert markup.has(tv.html(TV), ".tv-verdict")
    assert refusal(party[2].send("replay/follow/", do="on", stamp=stamp)) == OVER
    assert refusal(party.judge.send("replay/", step=1, stamp=stamp)) == OVER


def test_nobody_else_steers_and_no_step_is_made_up():
    party = played()
    steer(party, do="start")
    stamp = party.match.stamp
    for device in party[2], party.spectator(), party.visitor():
        assert refusal(device.send("replay/", step=1, stamp=stamp), 403) == JUDGE_ONLY
        assert refusal(device.send("replay/switch/", do="on"), 403) == JUDGE_ONLY
    refusal(party.visitor().send("replay/follow/", do="on", stamp=stamp), 403)
    for wish in {"step": 8}, {"step": -1}, {"number": "x"}, {"do": "dance"}:
        refusal(party.judge.send("replay/", stamp=stamp, **wish))
    assert title(party.judge.html()).startswith("The deal")


@pytest.mark.parametrize("onward", ["undo", "again"])
def test_a_replay_ends_with_its_ending(onward):
    party = played()
    steer(party, do="start")
    stamp = party.match.stamp
    if onward == "undo":
        party.undo()
    else:
        party.judge.tap("again/")
    assert not markup.has(party.visitor().html(TV) + party.judge.html(), ".replay")
    assert refusal(party.judge.send("replay/", step=2, stamp=stamp)) == OVER
    (party if onward == "undo" else party.deal()).end()
    assert markup.has(party.visitor().html(TV), ".tv-verdict")
    assert refusal(party.judge.send("replay/", do="start", stamp=stamp)) == OVER


def test_a_game_that_ends_face_down_shows_no_card_until_she_turns_it():
    party = played(keeps_cards_down=True)
    viewers = [(party[6], ""), (party.spectator(), ""), (party.visitor(), ""), (party.visitor(), TV), (party.judge, "")]
    for step in range(8):
        steer(party, step=step)
        for device, query in viewers:
            html = device.html(query)
            assert cards_in(html) == {}
            assert not re.search("Werewolf[^×]|Witch[^×]|Guard[^×]|roles/|data-camp|antidote|/m/", html)
            assert not markup.has(html, ".lie")
    steer(party, step=4)
    assert arrows_in(party[6].html())[0][:2] == ([1, 2, 6], [5])

    for _twice in range(2):
        steer(party, number=4)
    assert cards_in(party[6].html()) == cards_in(party.visitor().html(TV)) == {4: "Witch"}
    steer(party, step=0)
    assert markup.words(party[6].html(), ".replay-story small") == "Werewolf×2, Seer×1, Hunter×1, Guard×1, Villager×3"
    steer(party, step=1)
    assert arrows_in(party[6].html()) == []
    steer(party, do="uncover")
    assert len(arrows_in(party.visitor().html(TV))) == 4
    assert "Follow the replay" in party[6].reads()


def test_the_switch_holds_from_the_next_ending_and_she_can_cover_the_cards_at_any_time():
    party = played()
    assert "End games face down" in party.judge.panel("sharing")
    party.judge.tap("replay/switch/", do="on")
    assert len(cards_in(party[2].html())) == 9
    steer(party, do="start")
    steer(party, do="cover")
    assert cards_in(party[2].html()) == {}
    steer(party, do="stop")
    assert len(cards_in(party[2].html())) == 9
    party.judge.tap("again/")
    assert cards_in(party.deal().end()[2].html()) == {}


def test_the_replay_names_no_role():
    root = Path(settings.BASE_DIR)
    files = [path for folder in ("games", "templates", "static") for path in (root / folder / "replay").rglob("*.*")]
    keys = "|".join(ROLES.keys() - {"villager"})  # That is also the name of a camp.
    texts = [path.read_text("utf-8") for path in files if path.suffix != ".pyc"]
    assert len(texts) > 10
    assert [name for text in texts for name in re.findall(rf"""["'](?:{keys})["']|engine\.roles\.\w+""", text)] == []
