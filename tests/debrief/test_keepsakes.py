"""What the pictures to take home are given to draw."""

import json

import pytest

from tests import markup
from tests.clubs.circle import Circle, table_in
from tests.support.rooms import Party, refusal

pytestmark = pytest.mark.django_db


def picture_from(device, path, part="blocks"):
    """Follows a page's link to its pictures, and returns the blocks of the long one, or the poster."""
    link = markup.value(device.open(path).text, "href", "a[href*='picture/']")
    page = device.open(link if link.startswith("/") else path + link).text
    return json.loads(markup.select(page, "#blocks")[0].text())[part]


def of_kind(blocks, kind, field):
    return [block[field] for block in blocks if block["kind"] == kind]


def test_a_games_record_has_its_winner_mvp_cards_nights_and_votes_and_no_way_in():
    party = Party().next()
    party[6].act("suspect", 2)
    party[3].act("check", 1)
    party.night(kill=7).until("vote")
    for voter in 3, 4:
        party[voter].act("vote", 1)
    party.until("last_words").end().judge.tap("mvp/", number=3)

    blocks = picture_from(party.visitor(), party.match.get_absolute_url())
    assert blocks[0]["title"] == "The good camp wins"
    assert "MVP · 🐑3 (3)" in blocks[0]["lines"]
    seats = [seat for pair in of_kind(blocks, "seats", "seats") for seat in pair]
    assert [(seat["card"], seat["tag"]) for seat in seats[1:3]] == [("Werewolf", ""), ("Seer", "Won")]
    assert [seat["name"] for seat in seats] == list(party.names.values())
    assert of_kind(blocks, "heading", "text") == ["Who was who", "Night 1", "Day 1"]
    told = " ".join(of_kind(blocks, "happening", "text"))
    assert "🐑3 (3) learns about 🐑1 (1): a wolf." in told
    assert "🐑7 (7) is out" in told
    assert [block["emblem"] for block in blocks if block.get("text") == "The pack attacks 🐑7 (7)."] == ["狼"]
    assert "suspect" not in told.lower()
    assert of_kind(blocks, "ballots", "target") == ["🐑1 (1)", "Abstained"]
    assert "".join(of_kind(blocks, "ballots", "voters")[0]) == "🐑3 (3), 🐑4 (4)"
    assert party.code not in str(blocks)


def test_the_poster_has_the_winners_the_awarded_mvp_and_each_house_and_no_way_in():
    party = Party().end("wolves")
    party.judge.tap("mvp/", number=2)
    poster = picture_from(party.visitor(), party.match.get_absolute_url(), "poster")
    assert (poster["title"], poster["size"], poster["notices"]) == ("The wolves win", "7 players", [])
    assert poster["mvp"] == {"label": "MVP", "who": "🐑2", "is_awarded": True}
    assert [(seat["name"], seat["camp"], seat["is_mvp"]) for seat in poster["seats"] if seat["won"]] == [
        ("🐑1", "wolf", False),
        ("🐑2", "wolf", True),
    ]
    assert len({(seat["paint"], seat["roof"]) for seat in poster["seats"]}) == 7
    assert party.code not in str(poster)
    assert party.match.token not in str(poster)


def test_an_abandoned_games_poster_has_no_winner_and_says_that_it_does_not_count():
    party = Party()
    party.judge.tap("abandon/")
    poster = picture_from(party.visitor(), party.match.get_absolute_url(), "poster")
    assert (poster["title"], poster["mvp"], poster["notices"]) == ("The game is abandoned", None, ["Does not count"])
    assert not any(seat["won"] for seat in poster["seats"])


def test_a_live_game_has_no_picture_and_neither_has_an_empty_scoreboard():
    party = Party()
    assert party.judge.open(f"{party.match.get_absolute_url()}picture/").status_code == 404
    assert "No points yet" in refusal(party.judge.open("scores/picture/"))
    assert "picture/" not in party.judge.open("scores/").text


def test_the_pictures_of_a_room_and_of_a_season_hold_what_their_pages_do():
    circle = Circle()
    table = circle.table().play().play("wolves").play()
    for path in f"{table.judge.room_url}scores/", circle.url:
        device = table.visitor()
        rows = of_kind(picture_from(device, path), "standing", "cells")
        assert len(rows) == 7
        assert list(map(tuple, rows)) == table_in(device.open(path).text)
