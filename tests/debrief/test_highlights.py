"""What a debrief opens with, what it leaves out, and what it says was taken back."""

import json

import pytest

from games.engine.prompts import JUDGE
from tests import markup
from tests.debrief.entered import Entered
from tests.replay.test_replay import played

pytestmark = pytest.mark.django_db

REOPENED = "This game had already ended (Night 2: The good camp wins) and shown every card, and was then reopened."


def page(party, path=""):
    return party.visitor().open(party.match.get_absolute_url() + path).text


def texts(html, selector):
    return [markup.words(one.html) for one in markup.select(html, selector)]


def turning_points(party):
    return texts(page(party), "#turning-points li")


def awards(party):
    return texts(page(party), "#awards li")


def test_it_opens_with_three_turning_points_and_each_leads_to_its_step_of_the_replay():
    party = played()
    assert turning_points(party) == [
        "Night 1 Witch 🐑4 (4) saves Seer 🐑3 (3) from the pack.",
        "Day 1 Hunter 🐑5 (5) is exiled by 3 to 2.",
        "Day 1 Hunter 🐑5 (5) shoots Werewolf 🐑2 (2).",
    ]
    steps = [party[2].open(link).text for link in markup.values(page(party), "href", "#turning-points a")]
    assert [markup.words(step, ".replay-story header") for step in steps] == ["Night 1", "Day 1 Exile vote", "Day 1"]


def test_a_side_that_beat_itself_is_told_who_did_it():
    party = Entered("seer", "witch", "hunter").enter(JUDGE, "kill", 9).enter(4, "poison", 5)
    party.vote({3: [1, 2, 6], 1: [3, 4]}).until("night").end("wolves")
    assert turning_points(party) == [
        "Night 1 Witch 🐑4 (4) poisons Hunter 🐑5 (5).",
        "Day 1 Seer 🐑3 (3) is exiled by 3 to 2. Against their own side: 🐑6 (6).",
    ]
    mvp, blamed = awards(party)  # No loser did more good than harm, but for surviving.
    assert mvp == "MVP (suggested) 1 🐑1 best of the winners Helped to vote out Seer 🐑3 (3) · Survived to the end"
    assert blamed.endswith(
        "6 🐑6 cost the losers most Cast a deciding vote against Seer 🐑3 (3) · Exile votes that missed: 1 of 1"
    )


def test_the_best_of_the_losers_is_suggested_for_what_she_did():
    svp = awards(played().undo().end("wolves"))[1]
    assert svp.startswith("SVP (suggested) 4 🐑4 best of the losers Saved Seer 🐑3 (3) · Exile votes that hit a wolf")


def test_a_victim_who_is_both_guarded_and_saved_is_a_turning_point():
    party = Entered("guard", "witch", "seer").enter(JUDGE, "kill", 5).enter(3, "guard", 5)
    party.enter(4, "save", option="yes").until("speech").end("wolves")
    assert "Night 1 Seer 🐑5 (5) is both guarded and saved, and dies." in turning_points(party)


def test_a_wolf_who_wins_the_badge_is_a_turning_point_and_a_vote_for_sheriff_has_no_colour():
    party = Entered("seer", sheriff=True).until("run")
    for seat in 1, 3:
        party[seat].act("run", option="yes")
    party.vote({1: [4, 5], 3: [6]}, "elect").vote({1: [3], 6: [4, 5]}).until("night").end("wolves")
    assert turning_points(party)[0].startswith("Day 1 Werewolf 🐑1 (1)")
    assert "Got the badge as a wolf" in awards(party)[0]
    rows = markup.select(page(party), ".ballots tbody tr")[2:4]
    cells = [[set(td.attributes["class"].split()) - {"cast", "named"} for td in row.css("td")] for row in rows]
    assert cells == [[set(), {"hit"}], [set(), {"missed"}]]


def test_a_suggestion_scores_nothing_and_gives_way_to_the_award_that_is_given():
    party = played()
    suggested = "MVP (suggested) · 4 🐑4 Saved Seer 🐑3 (3)"
    assert suggested in markup.words(party.judge.panel("mvp"))
    assert suggested in markup.words(party.judge.open(party.match.get_absolute_url() + "points/").text)
    assert party.match.mvp is None

    party.match.update(mvp=3)
    assert awards(party)[0].startswith("MVP 3 🐑3 best of the winners Unmasked Werewolf 🐑1 (1)")
    assert "MVP (suggested)" not in party.judge.panel("mvp")


def test_a_game_with_nothing_to_tell_has_no_empty_section():
    party = Entered("seer")
    party.judge.tap("abandon/")
    assert texts(page(party), "main h2") == ["Who was who", "Night by night", "House rules", "Share this debrief"]
    assert awards(party) == []


def test_a_game_that_was_reopened_says_so_on_its_page_its_pictures_and_its_replay():
    party = played()
    assert "taken back" not in page(party)
    party.undo().end("wolves")
    assert markup.words(page(party), ".reopened") == REOPENED
    assert "The good camp wins." in markup.words(page(party), "#taken-back")
    pictures = [json.loads(one.text()) for one in markup.select(page(party, "picture/"), "[type='application/json']")]
    assert str(pictures).count(REOPENED) == 2
    assert REOPENED in markup.words(page(party, "replay/?step=99"))


def test_an_undo_is_told_with_whether_players_had_seen_it():
    party = Entered("seer").enter(JUDGE, "kill", 5).enter(3, "check", 1).undo().end()
    assert texts(page(party), "#taken-back .chapter") == [
        "Night 1 🐑3 (3) learns about 🐑1 (1): a wolf. Players had already seen some of this."
    ]
    assert not markup.has(page(party), ".reopened")
