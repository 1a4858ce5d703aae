"""The hooks and effects of `docs/adding-a-role.md`, each tried on a role that is made up for the test."""

from dataclasses import dataclass

import pytest

from games.engine.abilities import Role, Team
from games.engine.causes import CAUSES, EXILED, KILLED, POISONED, Cause, Escape
from games.engine.effects import Hit
from games.engine.events import NOTICE
from games.engine.prompts import JUDGE, Offer, Prompt, Then
from games.engine.roles import ROLES
from games.engine.roles.shared import GUARD, REVEAL, SHOOT, SHOT, offer_poison, offer_reading, offer_shot
from games.engine.turns import Part, Turn, Window
from games.engine.words import Line

from .scenario import Scenario


class Guest(Role):
    key = "guest"
    name = rule = "Guest"
    emblem = "客"
    team = Team.GOD


@pytest.fixture
def seated(monkeypatch):
    """Registers a role, and deals it to seat 1."""

    def deal(card, others="wolf wolf seer witch - -", **rules):
        monkeypatch.setitem(ROLES, card.key, card)
        return Scenario(f"{card.key} {others}", **rules)

    return deal


def acting_at_dusk(effect):
    class Card(Guest):
        turns = (Turn("guest", Part.DUSK, "", alone=True),)

        def at_night(self, turn):
            return self.offer(GUARD, lambda choice: effect(self.night, self.night.aim(choice.target)), self.others)

    return Card


def acting_by_day(when, effect):
    class Card(Guest):
        pauses = (when,)

        def by_day(self, window):
            return self.offer(REVEAL, lambda _choice: effect(self)) if window is when and not self.acts else None

    return Card


@pytest.mark.parametrize(
    ("effect", "dead"),
    [
        (lambda night, seat: None, [4, 6]),
        (lambda night, seat: night.hit(7, POISONED), [4, 6, 7]),
        (lambda night, seat: night.guarded.add((seat, seat)), [4]),
        (lambda night, seat: night.shielded.add(4), [6]),
        (lambda night, seat: night.swapped.update({seat: 7}), [4, 7]),
        (lambda night, seat: setattr(night, "mirror", 4), [5, 6]),
    ],
)
def test_each_effect_of_the_night_changes_who_dies(seated, effect, dead):
    assert seated(acting_at_dusk(effect)).dawn((1, "guard", 6), (5, "poison", 4), kill=6) == dead


def test_a_blocked_player_is_not_asked(seated):
    game = seated(acting_at_dusk(lambda night, seat: night.blocked.add(seat)))
    game.act(1, "guard", 4)
    assert game.until_asked(4, "check") is None


def test_the_hooks_that_only_tell_are_called_in_their_order(seated):
    calls = []
    told = "at_dusk on_wake at_daybreak on_announcement on_deaths after_dawn before_debate"
    hooks = {name: lambda self, *args, name=name: calls.append(name) for name in told.split()}
    herald = classmethod(lambda cls, table: calls.append("herald"))
    card = type("Card", (Guest,), hooks | {"herald": herald, "turns": (Turn("guest", Part.SECOND_HALF, "", None),)})
    seated(card).night(kill=6).until("speech")
    assert calls == told.replace("at_daybreak", "herald at_daybreak").split()


@pytest.mark.parametrize(
    ("hook", "answer", "dead"),
    [
        ("survives", True, []),
        ("substitute", 6, [6]),
        ("strikes", [Hit(7, KILLED)], [1, 7]),
        ("links", [(7, SHOT)], [1, 7]),
    ],
)
def test_the_hooks_that_decide_a_nights_deaths(seated, hook, answer, dead):
    assert seated(type("Card", (Guest,), {hook: lambda self, *args: answer})).dawn(kill=1) == dead


def test_the_hooks_of_the_day(seated):
    class Card(Guest):
        def delays_dawn(self):
            return True

        def escape(self, peril):
            if EXILED in peril.causes:
                return Escape(lambda: self.table.announce(NOTICE, what="skip", to=[]))
            return None

        def marks(self):
            yield 2, Line("Noted")

    game = seated(Card).night(kill=6)
    assert (game.step, game.game.view_for(JUDGE).secrets.marks[1]) == ("speech", (Line("Noted"),))
    game.exile(1)
    assert (game.finish_day().dead, len(game.told("notice")), game.step) == ({6}, 1, "night")


def test_the_hooks_of_a_wolf(seated):
    class Card(Guest):
        team = Team.PACK
        turns = (Turn("guest", Part.FIRST_HALF, "", after=("pack",), by_pack=True),)

        @classmethod
        def for_pack(cls, table, holder):
            prompt = Prompt(JUDGE, SHOOT, Line(""), table.living, 1, 1)
            return Offer(prompt, lambda choice: table.night.hit(choice.target, SHOT))

        def reads_wolf(self):
            return False

        def disguise(self):
            return "hunter"

        def may_take_along(self):
            return self.others

        def on_self_destruct(self, choice):
            self.table.doom(choice.target, SHOT)

    game = seated(Card, "wolf seer psychic - - -")
    assert game.dawn((JUDGE, "shoot", 5), (3, "check", 1), (4, "check", 1)) == [5]
    assert (game.learned(3), game.learned(4)) == ([(1, "good")], [(1, "hunter")])
    game.act(1, "self_destruct", 6)
    assert game.dead == {1, 5, 6}


def test_a_loner_remembers_and_wins(seated):
    @dataclass(eq=False)
    class Card(Guest):
        team, triumph, must_be_out = Team.LONER, "He saw two leave.", True
        seen: int = 0

        def on_deaths(self, deaths):
            self.seen += len(deaths)

        def has_won(self):
            return self.seen >= 2

    game = seated(Card).night(kill=6)
    game.exile(2)
    assert game.result() == ("guest", [1])


def test_the_shared_acts(seated):
    class Card(Guest):
        turns = (Turn("guest", Part.FIRST_HALF, ""), Turn("guest_poison", Part.SECOND_HALF, ""))

        def at_night(self, turn):
            return offer_reading(self) if turn is self.turns[0] else offer_poison(self)

        def by_day(self, window):
            return offer_shot(self, window)

        def before_debate(self):
            self.table.change_card(self.seat, ROLES["villager"])

    game = seated(Card)
    assert game.dawn((1, "check", 2), (1, "poison", 2), kill=1) == [1, 2]
    game.act(1, "shoot", 6)
    assert (game.learned(1), game.until("speech").game.view_for(1).me.card) == ([(2, "wolf")], "villager")


@pytest.mark.parametrize(
    ("then", "alive", "last_words"),
    [
        (Then.SPARE, True, []),
        (Then.RESUME, False, [1]),
        (Then.REVOTE, False, [1]),
    ],
)
def test_only_sparing_keeps_an_exile_and_it_does_not_sideline_him(seated, then, alive, last_words):
    game = seated(acting_by_day(Window.EXILE, lambda card: then)).night()
    game.exile(1)
    game.do(1, "reveal")
    seat = game.finish_day().public.seats[0]
    assert (seat.alive, seat.sidelined, game.today["last_words"]) == (alive, False, last_words)


@pytest.mark.parametrize(("then", "step"), [(Then.RESUME, "speech"), (Then.NIGHTFALL, "night")])
def test_an_interrupt_need_not_doom_anybody(seated, then, step):
    game = seated(acting_by_day(Window.DEBATE, lambda card: then)).night()
    game.act(1, "reveal")
    assert (game.step, game.dead) == (step, set())


@pytest.mark.parametrize("then", [None, Then.RESUME])
@pytest.mark.parametrize(
    "window", [Window.BEFORE_DAWN, Window.DEBATE, Window.TALLY, Window.AFTER_VOTE, Window.AFTER_EXILE]
)
def test_a_death_that_is_queued_in_any_window_is_settled_at_once(seated, window, then):
    game = seated(acting_by_day(window, lambda card: card.table.doom(2, SHOT) or then)).night()
    while not game.prompt(1, "reveal"):
        game.exile(6) if game.step == "vote" else game.next()
    game.do(1, "reveal")
    assert 2 in game.dead


def test_a_misspelt_turn_or_house_rule_fails_loudly(seated):
    class Card(Guest):
        turns = (Turn("guest", Part.FIRST_HALF, "", after=("pakc",)),)

    with pytest.raises(ValueError, match="pakc"):
        seated(Card)
    with pytest.raises(ValueError, match="taken_may_shot"):
        Cause("guest", "", bars_shot=True, unless_rule="taken_may_shot")
    assert "guest" not in CAUSES
