"""The strip's notices hide nothing that a player needs, and pass by themselves."""

from playwright.sync_api import expect

from tests import markup
from tests.browser.stagehand import Hand, Staged


def overlaps(first, second):
    one, other = first.bounding_box(), second.bounding_box()
    sides = (("x", "width"), ("y", "height"))
    return all(one[at] < other[at] + other[size] and other[at] < one[at] + one[size] for at, size in sides)


def test_a_notice_covers_neither_the_bar_nor_the_onlookers_fold_and_a_reload_does_not_bring_it_back(club):
    room = Staged(club, "beginners", timer_night_minimum=600).deal().next_until("Night 1")
    room.phones["Ann"] = Hand(club.server.url, room.path)
    room.phones["Ann"].post("sit/", name="Ann")
    player, onlooker = room.show(club.device((360, 540)), 1), room.show(club.device((360, 540)), "Ann")
    panel = room.judge.client.get(f"{room.path}panel/above/").text
    room.judge.post("above/give/", seat=markup.value(panel, "value", "[name=seat]"))

    player.shows("given to Ann", "#strip")
    assert not overlaps(player(".strip-line"), player("header.bar"))
    assert player(".strip-line").bounding_box()["height"] <= 26
    expect(onlooker(".above .fold")).to_be_visible()
    onlooker.until(lambda: not overlaps(onlooker(".strip-line"), onlooker(".above .fold")))
    expect(player(".strip-line")).to_have_count(0, timeout=10_000)
    player.page.reload()
    player.until_first_frame()
    assert player(".strip-line").count() == 0
