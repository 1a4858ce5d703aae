from collections import Counter

import pytest

from games.common import limits
from games.engine.house_rules import CLASSIC
from games.engine.presets import PRESETS
from games.engine.roles import ROLES
from games.models import Room, SavedBoard
from games.setup import saved_boards
from tests import markup
from tests.depth import sample
from tests.support.evenings import Phone, deal, seat_table, words

pytestmark = pytest.mark.django_db


def fields(response):
    return markup.fields(response.text)


class Page:
    def __init__(self, phone=None, url="/new/"):
        self.phone, self.url = phone or Phone(), url
        self.data = fields(self.phone.get(url))

    def change(self, url="/new/preview/", **changes):
        self.data |= changes
        response = self.phone.post(url, self.data, headers={"hx-request": "true"})
        if response.status_code == 200:
            self.data.pop("rule_set", None)
            self.data |= fields(response)
        return response

    def submit(self, **changes):
        return self.phone.post(self.url, self.data | changes)


def test_one_tap_opens_the_standard_room():
    page = Page()

    response = page.submit()

    room = Room.objects.get()
    assert response["Location"] == f"/r/{room.code}/?new=1"
    assert (room.judge, room.preset, room.size) == (page.phone.device, "standard", 12)
    assert (room.rules, room.timers, room.runs_itself) == ({}, {}, False)


@pytest.mark.parametrize("preset", sample(PRESETS.values(), 6), ids=lambda preset: preset.key)
@pytest.mark.slow
def test_every_preset_is_offered_under_its_count_and_opens_with_its_rules(preset):
    page = Page()
    listed = page.change(players=preset.players, listed_players="")
    page.change(board=preset.key)
    page.submit()

    room = Room.objects.get()
    assert preset.key in markup.values(listed.text, "value", "[name=board]")
    assert (room.preset, Counter(room.cards), room.rules) == (preset.key, Counter(preset.cards), preset.rules)


@pytest.mark.parametrize(
    ("tapped", "preset", "rules"),
    [
        ({"players": "9"}, "nine", PRESETS["nine"].rules),
        ({"board": "piper"}, "piper", CLASSIC),
        ({"rule_set": "classic"}, "standard", CLASSIC),
    ],
)
def test_create_means_the_last_tap_even_before_its_redraw_arrives(tapped, preset, rules):
    Page().submit(**tapped)

    assert Room.objects.values_list("preset", "rules").get() == (preset, rules)


def test_a_rule_can_be_changed_after_a_rule_set():
    page = Page()
    page.change(rule_set="classic")
    page.change(rule_witch_self_save="always")
    page.submit()

    assert Room.objects.get().rules == CLASSIC | {"witch_self_save": "always"}


def test_only_rules_that_matter_for_the_cards_are_shown():
    page = Page()

    assert markup.has(page.change().text, "#rule-raven_votes[hidden]")
    assert markup.has(page.change(card_raven="1").text, "#rule-raven_votes:not([hidden])")


@pytest.mark.parametrize(("mode", "stored"), [("clocks", (True, False)), ("host", (False, True))])
def test_who_runs_the_game(mode, stored):
    Page().submit(mode=mode)

    assert Room.objects.values_list("auto_advance", "judge_plays").get() == stored


def test_timers_store_only_what_was_typed():
    Page().submit(timer_speech=" ９０ ", timer_vote="0", timer_pack="　")

    assert Room.objects.get().timers == {"speech": 90, "vote": 0}


@pytest.mark.parametrize("typed", ["soon", "-1", "1801", "1.5", "9" * 5000])
@pytest.mark.slow
def test_a_bad_timer_is_named_and_nothing_typed_is_lost(typed):
    changes = {"timer_vote": typed, "timer_pack": "45", "card_guard": "1", "name": "Friday", "mode": "host"}

    response = Page().submit(**changes, rule_victory="all")

    assert response.status_code == 400
    assert "Sign-up and votes: type a whole number of seconds from 0 to 1800" in words(response)
    assert fields(response).items() >= (changes | {"rule_victory": "all"}).items()
    assert not Room.objects.exists()


@pytest.mark.parametrize(
    ("changes", "sentence"),
    [
        ({"card_werewolf": "0"}, "at least one wolf in the pack"),
        ({"card_villager": "11"}, "this one has 19"),
        ({"card_seer": "2"}, "only one Seer"),
        ({"card_elder_brother": "1"}, "come as a pair"),
        ({"card_thief": "1", "card_thousand_faces": "1"}, "cannot share a board"),
        ({"card_seer": "many"}, "Seer: the number of cards"),
        ({"rule_victory": "draw"}, "not one of the choices"),
        ({"mode": "x"}, "not one of the choices"),
        ({"name": "x" * 21}, "at most 20 characters"),
        ({"board": "saved-404"}, "no longer exists"),
    ],
)
@pytest.mark.slow
def test_what_is_wrong_is_said_while_building_and_on_create(changes, sentence):
    response = Page().submit(**changes)

    assert response.status_code == 400
    assert sentence in words(response)
    assert sentence in words(Page().change(**changes))
    assert not Room.objects.exists()


def test_the_builder_has_every_role_and_its_redraw_leaves_the_counts_alone():
    page = Page()

    response = page.change(card_werewolf="8")

    assert all(f"card_{key}" in page.data for key in ROLES)
    assert "Players: 16" in words(response)
    assert "lopsided" in words(response)
    assert "card_werewolf" not in fields(response)


def test_a_preset_with_changed_cards_is_a_custom_board_and_a_lopsided_one_is_allowed():
    Page().submit(card_werewolf="8", name="Bloodbath")

    room = Room.objects.get()
    assert (room.preset, room.board_name, room.size) == ("", "Bloodbath", 16)


def test_a_saved_board_returns_in_a_later_room_for_its_owner_alone():
    page = Page()
    page.change("/new/boards/", card_knight="1", rule_victory="all", name="<b>周五")
    key = f"saved-{SavedBoard.objects.get().pk}"

    assert "<b>周五" in words(page.phone.get("/new/"))
    assert Page().submit(board=key).status_code == 400
    Page(page.phone).submit(board=key)
    room = Room.objects.get()
    assert (room.board_name, room.size, room.rules) == ("<b>周五", 13, {"victory": "all"})


def test_saving_needs_a_name_a_valid_board_and_space(monkeypatch):
    monkeypatch.setattr(saved_boards, "MOST_SAVED_BOARDS", 1)
    page = Page()

    assert words(page.change("/new/boards/", name=" ")) == "Type a name first."
    assert "at least one wolf" in words(page.change("/new/boards/", name="A", card_werewolf="0"))
    assert "Saved as A." in words(page.change("/new/boards/", card_werewolf="3"))
    assert "A has been updated." in words(page.change("/new/boards/", card_werewolf="5"))
    assert "Delete one first" in words(page.change("/new/boards/", name="B"))
    assert SavedBoard.objects.get().cards.count("werewolf") == 5


def test_only_its_owner_deletes_a_board_and_its_cards_stay_on_the_page():
    page = Page()
    page.change("/new/boards/", card_knight="1", name="Friday")
    url = f"/new/boards/{SavedBoard.objects.get().pk}/delete/"

    Page().change(url)
    assert SavedBoard.objects.exists()
    page.change(url)
    assert not SavedBoard.objects.exists()
    page.submit()
    assert Room.objects.get().size == 13


def test_a_refused_new_room_keeps_the_form(monkeypatch):
    monkeypatch.setattr(limits, "NEW_ROOMS", limits.RateLimit("rooms", 0, 60, limits.NEW_ROOMS.refusal))

    response = Page().submit(timer_pack="45")

    assert (response.status_code, fields(response)["timer_pack"]) == (429, "45")
    assert "Too many new rooms" in words(response)


@pytest.mark.parametrize("changes", [{"board": "thief_cupid"}, {"card_knight": "1", "name": "Friday"}])
def test_a_rooms_setup_starts_from_its_settings(changes):
    page = Page()
    page.change(**changes)
    page.submit(rule_sheriff="False", timer_vote="0", mode="clocks")
    settings = Room.objects.values("cards", "rules", "preset", "board_name", "timers", "auto_advance", "judge_plays")
    before, room = settings.get(), Room.objects.get()

    response = Page(page.phone, f"/r/{room.code}/setup/").submit(timer_pack="45")

    assert response["Location"] == room.get_absolute_url()
    assert settings.get() == before | {"timers": {"vote": 0, "pack": 45}}


def test_only_the_judge_sets_a_room_up_and_only_between_games():
    judge, player = Phone(), Phone()
    room = seat_table(judge, [(player, "Ann")])
    url = f"/r/{room.code}/setup/"
    page = Page(judge, url)

    assert (player.get(url).status_code, player.post(url, {"board": "nine"}).status_code) == (403, 403)
    deal(room)
    assert (judge.get(url).status_code, page.submit(players="9").status_code) == (409, 409)
    assert Room.objects.get().preset == "beginners"
