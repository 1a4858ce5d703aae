"""Practice alone: as a player with a coach and no clock, and as a judge who enters everything."""

import pytest

from games.engine.presets import PRESETS
from games.engine.prompts import Command
from games.models import Room
from games.room import plans, play
from games.room.live.room_transaction import changing
from games.room.loaded_room import Scene
from tests import markup
from tests.support.rooms import JUDGE_ONLY, TOO_LATE, Device, refusal, with_bots

pytestmark = pytest.mark.django_db


class Practice:
    def __init__(self, part="player", **choice):
        self.me = Device()
        self.me.room_url = self.me.post("/practice/", {"as": part, **choice})["Location"]
        self.code = Room.objects.latest("pk").code
        self.seat = next((seat.number for seat in self.scene.seats if not seat.is_bot), None)

    @property
    def scene(self):
        return Scene.load(self.code)

    @property
    def prompt(self):
        return self.scene.game.view_for(self.seat).me.prompt

    def until_asked(self, clock, verb):
        """He passes every other question."""
        for _wait in range(200):
            if (prompt := self.prompt) and prompt.verb.key == verb:
                return prompt
            if prompt:
                self.me.act(prompt.verb.key, option="" if prompt.verb.key in ("seen", "end_speech") else "pass")
            clock.wait(20)
        raise AssertionError(f"he was never asked to {verb}")


def test_the_choice_page_offers_every_card_of_every_board():
    page = Device().open("/practice/choose/").text

    assert set(markup.values(page, "value", "[name=board]")) == PRESETS.keys()
    assert len(markup.values(page, "value", "[name=card]")) == sum(len(set(one.cards)) for one in PRESETS.values())


@pytest.mark.parametrize(("board", "card"), [("nine", "seer"), ("standard", "werewolf"), ("thief_cupid", "witch")])
def test_he_is_dealt_the_card_that_he_chose(board, card):
    practice = Practice(board=board, card=card)
    match = practice.scene.match

    assert (match.preset, match.cards[practice.seat - 1], match.real_cards) == (board, card, False)


@pytest.mark.parametrize("choice", [{"board": "nonsense"}, {"board": "nine", "card": "guard"}])
def test_a_card_that_is_not_on_the_board_opens_no_room(choice):
    assert "not one of the choices" in refusal(Device().send("/practice/", **{"as": "player"}, **choice))
    assert not Room.objects.exists()


@pytest.mark.parametrize("verb", ["seen", "check", "run", "end_speech", "vote"])
@pytest.mark.slow
def test_alone_the_game_waits_for_him_with_no_clock(clock, verb):
    practice = Practice(board="standard", card="seer")
    prompt = practice.until_asked(clock, verb)

    for _hour in range(3):
        clock.wait(3600)

    assert practice.prompt == prompt
    assert practice.scene.match.deadline is None


def test_the_pack_waits_for_his_pick_follows_it_and_shows_him_its_plan(clock):
    practice = Practice(card="werewolf")
    practice.me.tap("coach/", coach="off")  # Plans are kept from a beginner.
    victim = practice.until_asked(clock, "kill").candidates[-1]
    clock.wait(60)
    me = practice.scene.game.view_for(practice.seat).me
    assert me.picks == ()
    assert "claim" in dict(plans.made_by(practice.scene.match, 1, me.pack)).values()

    practice.me.tap("plan/", plan="claim")
    practice.me.act("kill", victim)
    clock.wait(2)

    assert [event.data["to"] for event in practice.scene.game.events if event.data.get("verb") == "kill"] == [[victim]]
    fakes = [seat for seat, plan in plans.made_by(practice.scene.match, 1, me.pack) if plan == "claim"]
    assert fakes == [practice.seat]


def finish(practice):
    with changing(practice.code) as scene:
        play.submit(scene, [Command("end", option="good")], "host")
    [game] = set(markup.values(practice.me.html(), "value", "[hx-post^=practise-again]"))
    return game


@pytest.mark.parametrize(("query", "is_seer"), [("", True), ("?card=another", False)])
def test_after_a_solo_game_one_tap_deals_the_same_card_or_another(clock, query, is_seer):
    practice = Practice(board="standard", card="seer")
    game = finish(practice)

    assert JUDGE_ONLY in refusal(Device(practice.me.room_url).send(f"practise-again/{query}", game=game), 403)
    practice.me.tap(f"practise-again/{query}", game=game)
    assert TOO_LATE in refusal(practice.me.send(f"practise-again/{query}", game=game))

    scene = practice.scene
    assert (scene.is_live, scene.match.preset, scene.room.matches.count()) == (True, "standard", 2)
    assert (scene.match.cards[practice.seat - 1] == "seer") == is_seer


def test_a_practising_judge_is_dealt_the_next_game_in_one_tap(clock):
    practice = Practice("judge")

    practice.me.tap("practise-again/", game=finish(practice))

    assert practice.scene.game.public.step == "deal"


def test_with_a_friend_at_the_table_the_next_game_goes_through_the_lobby(clock):
    party = with_bots({2, 3, 4, 5, 6}, host=True)
    with changing(party.code) as scene:
        play.submit(scene, [Command("end", option="good")], "host")

    assert not markup.has(party.judge.html(), "[hx-post^=practise-again]")
    assert TOO_LATE in refusal(party.judge.send("practise-again/", game=party.match.token))


def test_for_a_practising_judge_nothing_moves_until_she_taps(clock):
    practice = Practice("judge")
    for _wait in range(5):
        clock.wait(600)
    assert practice.scene.game.public.step == "deal"

    while not any(prompt.joint for prompt in practice.scene.game.prompts()):
        practice.me.act("next")
    moment = practice.scene.game.moment
    for _wait in range(5):
        clock.wait(600)

    assert practice.scene.game.moment == moment
    assert "Gesture from seats" in practice.me.reads()
    assert {action.command["verb"] for action in practice.scene.match.actions.filter(by="bot")} == {"seen"}
