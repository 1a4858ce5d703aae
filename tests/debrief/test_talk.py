"""The debrief's list of lies, and the speeches that can be read again."""

import pytest

from games.common.vocabulary import Act, Remark, Speech
from tests import markup
from tests.support.rooms import Party, with_bots

pytestmark = pytest.mark.django_db

SEER = Remark(Act.CLAIM, card="seer")


def note(party, seat, *remarks):
    match = party.match
    match.update(shorthand=[*match.shorthand, Speech.made_now(party.game.public, seat, remarks).dump()])


def debrief_of(party):
    return party.visitor().open(party.end().match.get_absolute_url()).text


def test_what_people_and_bots_said_is_folded_away_with_true_cards_and_the_liar_is_named(clock):
    party = with_bots({7}).until("speech")
    while party.step == "speech":
        if (speaker := party.game.public.speaker) == 2:
            party[2].tap("talk/", claim="seer", wolf_check=3, will_vote=3)
        elif speaker == 4:
            party[4].tap("talk/", claim="witch", suspects=2)
        party.next()
    page = debrief_of(party)

    [liar] = markup.select(page, "#lies li")
    assert markup.words(liar.html, ".reread-speaker") == "2 🐑2 Werewolf"
    assert "seat 3" in liar.text()
    assert "vote" not in liar.text()
    assert markup.words(page, "details#talk:not([open]) summary") == "Everything that was said"
    speakers = markup.words(page, "#talk .reread-speaker")
    assert [one for one in ("2 🐑2 Werewolf", "4 🐑4 Witch", "7 🐑7 Villager") if one not in speakers] == []
    assert markup.words(page, "#talk mark b") == "A lie A lie"
    assert "judge" not in markup.words(page, "#lies, #talk")


def test_the_judges_notes_are_called_so_come_by_day_and_list_a_repeated_lie_once():
    party = Party().until("speech")
    note(party, 1, SEER, Remark(Act.OWN_LINE, words="<b>loud</b> {0}"))
    note(party.until("night").until("speech"), 1, SEER)
    page = debrief_of(party)

    assert markup.words(page, "#talk summary") == "What the judge noted"
    assert markup.words(page, "#talk h3") == "Day 1 Day 2"
    assert "<b>loud</b> {0}" in markup.words(page, "#talk li")
    assert len(markup.select(page, "#talk mark")) == 2
    assert markup.words(page, "#lies small") == "Day 1"
    assert "what the judge noted" in markup.words(page, "#lies")


def test_a_note_among_the_bots_speeches_is_told_apart(clock):
    party = with_bots({7}).until("speech")
    note(party, 3, SEER)
    page = debrief_of(party.until("vote"))
    noted = [turn for turn in markup.select(page, "#talk li") if "Noted by the judge" in turn.text()]
    assert [markup.words(turn.html, ".reread-speaker") for turn in noted] == ["3 🐑3 Seer"]


def test_a_section_with_nothing_in_it_is_left_out():
    assert not markup.has(debrief_of(Party()), "#lies, #talk")
    honest = Party().until("speech")
    note(honest, 3, SEER)
    page = debrief_of(honest)
    assert markup.has(page, "#talk")
    assert not markup.has(page, "#lies")
