"""The preview of a pasted list, used on a small phone."""

from playwright.sync_api import expect

from games.clubs.pasted_names import LONGEST_PASTE
from tests.browser.accidents.clumsy_hands import at_the_roster


def test_she_picks_the_column_mends_a_name_and_adds_only_what_is_ticked(club):
    organiser = at_the_roster(club)
    box = organiser("[name=pasted]")
    box.fill("x" * (LONGEST_PASTE + 1))
    assert box.evaluate("box => box.validationMessage") == "Paste at most 30000 characters at a time."
    box.fill("Nickname\tWho\nwolf\tChristopher Alan Robertson\nfox\tBob\nowl\tCy\nbat")
    organiser.press("Read the list")
    organiser.press("Who")
    expect(organiser(".too-long")).to_have_count(1)
    organiser("[name=take-3]").uncheck()
    organiser("[name=name-4]").fill("Di")
    organiser("[name=name-4]").press("Enter")
    organiser.press("Who")
    expect(organiser("#ticked")).to_have_text("3")

    organiser.press("Add to the roster")
    expect(organiser("[name=name-1]")).to_be_focused()
    organiser("[name=name-1]").fill("Chris")
    expect(organiser(".too-long")).to_have_count(0)
    organiser.press("Add to the roster")

    expect(organiser("#members a")).to_have_text(["Bob", "Chris", "Di"])
