"""The judge's tablet at the deal."""

from tests.browser.club import TABLET
from tests.browser.stagehand import Staged


def at_the_deal(club):
    room = Staged(club, "classic_nine")
    room.judge.post("deal/")
    return room.show(club.device(TABLET), "judge")


def test_the_headline_is_not_clipped(club):
    headline = at_the_deal(club)("#top h1")
    assert headline.evaluate("h1 => h1.scrollHeight - h1.clientHeight") == 0


def test_the_pack_is_named_once(club):
    assert at_the_deal(club)(".lectern").inner_text().count("The pack:") == 1
