"""A held card speaks of this board and these house rules, and of where its holder knows that he stands."""

import re

import pytest
from django.utils import translation

from games.common import narration
from games.engine.abilities import Role, Team
from games.engine.card_text import card_text
from games.engine.clauses import Reader, rule_is
from games.engine.house_rules import RULES, HouseRules
from games.engine.roles import ROLES
from games.engine.words import Line

from .driver import boards_with_every_role
from .scenario import Scenario

LANGUAGES = ("en", "zh-hans")
CAMP_WORDS = ("werewolf", "villager")  # These cards' names are also the words for a camp and a class.
EVASIONS_AND_JARGON = re.compile("house rule|房规|金水|查杀|刀|屠边|屠城|神职|[{}]", re.IGNORECASE)
GOOD_GOAL = "With the other good players, get every wolf out."
EITHER_CLASS = "Get out all the villagers, or all the good players with powers."


@pytest.fixture(autouse=True)
def english():
    with translation.override("en"):
        yield


def board_of(keys):
    return tuple(card for key, card in ROLES.items() if key in keys)


def lines(text):
    return (text.side, *text.wins, *text.does, text.tip)


def read(game, seat, row):
    me, deal = game.game.view_for(seat).me, game.game.deal
    text = card_text(Reader(ROLES[me.card], board_of(deal.seats + deal.spares), game.game.rules, me.notes, me.team))
    part = getattr(text, row)
    return narration.paragraph(map(narration.sentence, [part] if isinstance(part, Line) else part))


def strangers_in(sentence, present):
    """The roles that a sentence names, other than `present`. The longest name is looked for first."""
    found = []
    for key in sorted(ROLES, key=lambda key: -len(narration.role_name(key))):
        name = narration.role_name(key)
        sentence, count = re.subn(rf"\b{name}s?\b" if name.isascii() else name, "", sentence, flags=re.IGNORECASE)
        if count and key not in (*present, *CAMP_WORDS):
            found.append(key)
    return found


def test_the_sweep_finds_a_role_in_either_language():
    assert strangers_in("The wolf witch beats a seer, and is bewitched.", ["wolf_witch"]) == ["seer"]
    with translation.override("zh-hans"):
        assert strangers_in("觉醒女巫救了猎人", ["awakened_witch"]) == ["hunter"]


@pytest.mark.slow
def test_no_card_names_a_role_that_is_not_in_play_or_defers_to_the_house_rules():
    faults = set()
    for preset in boards_with_every_role():
        board = board_of(preset.cards)
        variants = {HouseRules(**{**preset.rules, key: value}) for key, rule in RULES.items() for value in rule.values}
        texts = {card_text(Reader(card.face(), board, rules)) for card in board for rules in variants}
        for language in LANGUAGES:
            with translation.override(language), narration.on_board(preset.key):
                words = "\n".join({narration.sentence(line) for text in texts for line in lines(text)})
                renamed = [translation.gettext(ROLES[key].name) for key, _name in preset.card_names]
                found = strangers_in(words, preset.cards) + EVASIONS_AND_JARGON.findall(words)
                faults |= {(preset.key, fault) for fault in found + [n for n in renamed if n.lower() in words.lower()]}
        assert all(text.wins and text.does for text in texts), preset.key
    assert faults == set()


@pytest.mark.parametrize(
    ("cards", "victory", "goal"),
    [
        ("wolf wolf seer - - -", "side", EITHER_CLASS),
        ("wolf wolf seer - - -", "all", "Get every good player out, with a power or without."),
        ("wolf wolf - - - -", "side", "Get every good player out, with a power or without."),
        ("wolf wolf seer piper - -", "side", EITHER_CLASS),
        ("wolf wolf seer cursed_fox - -", "side", f"{EITHER_CLASS} The Cursed Fox must be out too."),
    ],
)
def test_a_wolf_reads_how_this_room_is_won(cards, victory, goal):
    assert read(Scenario(cards, victory=victory), 1, "wins") == goal


@pytest.mark.parametrize(
    ("rule", "ending"),
    [("never", "You cannot save yourself."), ("first_night", "on night 1 only."), ("always", "You may save yourself.")],
)
def test_the_witch_reads_whether_she_may_save_herself(rule, ending):
    assert read(Scenario("witch wolf wolf - - -", witch_self_save=rule), 1, "does").endswith(ending)


@pytest.mark.parametrize(
    ("others", "rules", "bar"),
    [
        ("seer -", {}, ""),
        ("witch -", {}, " No shot if you die by poison."),
        ("merchant dreamweaver", {}, " No shot if you die by poison or in a dream."),
        ("cupid knight", {}, " No shot if you die of grief."),
        ("cupid -", {"heartbroken_may_shoot": True}, ""),
    ],
)
def test_the_hunter_reads_only_of_what_can_stop_his_shot_here(others, rules, bar):
    game = Scenario(f"hunter wolf wolf - {others}", **rules)
    assert read(game, 1, "does") == f"When you go out, you may show your card and shoot one player.{bar}"


def test_a_player_who_turns_reads_how_he_wins_now():
    game = Scenario("wild_child wolf seer - - - -", wild_child_turns="model_out").night((1, "follow", 4))
    assert read(game, 1, "wins") == GOOD_GOAL
    game.exile(4)
    game.finish_day()
    assert (read(game, 1, "side"), read(game, 1, "wins")) == ("You are on the wolves' side", EITHER_CLASS)
    assert read(game, 1, "does").startswith("Each night your team kills")
    assert "model" not in read(game, 1, "does") + read(game, 1, "tip")


def test_a_lover_reads_no_more_of_the_couple_than_he_was_shown():
    def wins(partner, *, sees):
        game = Scenario("cupid wolf wolf seer - - -", lovers_see_cards=sees).night((1, "link", 4, partner))
        return read(game, 4, "wins")

    assert wins(2, sees=False) == wins(5, sees=False)
    assert wins(2, sees=False).startswith(f"{GOOD_GOAL} But if your lover is of another side")
    assert (wins(2, sees=True), wins(5, sees=True)) == ("Only you, your lover and Cupid may be left.", GOOD_GOAL)


def test_a_bonded_pair_and_a_follower_have_their_own_way_to_win():
    bonded, apart = (Scenario("shadow avenger wolf wolf seer - -").night((1, "follow", seat)) for seat in (2, 5))
    assert {read(bonded, seat, "wins") for seat in (1, 2)} == {"You and your partner must outlast everyone else."}
    assert (read(apart, 1, "side"), read(apart, 1, "wins")) == (
        "You have your own way to win",
        "You win if your master wins.",
    )
    assert read(apart, 2, "wins").startswith(EITHER_CLASS)


def test_a_card_follows_what_its_holder_gains_and_loses():
    learnt = Scenario("mechanical_wolf wolf witch seer - - -").night((1, "learn", 3))
    assert read(learnt, 1, "does").endswith("You have one poison to use at night.")
    stripped = Scenario("seer elder wolf wolf - - -").night()
    stripped.exile(2)
    assert read(stripped.finish_day(), 1, "does").startswith("Your card has lost its power.")


def test_a_role_with_only_a_rule_shows_it_with_its_camps_goal_and_tip():
    class Guest(Role):
        key, rule, team = "guest", "You bring the cake.", Team.GOD

    text = card_text(Reader(Guest, (Guest, ROLES["werewolf"]), HouseRules()))
    assert (text.wins, text.does) == ((Line(GOOD_GOAL),), (Line(Guest.rule),))
    assert text.tip.text.startswith("Watch the votes")


@pytest.mark.parametrize(("key", "value"), [("victroy", "all"), ("victory", "most")])
def test_a_clause_on_an_unknown_rule_or_value_fails_at_once(key, value):
    with pytest.raises(ValueError, match="house rule"):
        rule_is(key, value)
