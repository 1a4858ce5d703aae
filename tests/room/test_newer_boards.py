"""What the newer cards ask of the pages: a false seer's phone, real cards that look alike, and a board's own names."""

import pytest

from games.engine.boards import Deal
from games.engine.presets import PRESETS
from games.engine.prompts import Command
from tests import markup
from tests.markup import words
from tests.support.rooms import Party
from tests.support.twins import STAMP, Pair

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize("night", ["together", "in_turn"])
@pytest.mark.parametrize("card", ["lantern_seer", "drunk_seer"])
@pytest.mark.slow
def test_a_false_seers_phone_is_byte_for_byte_a_seers_who_got_the_same_answer(clock, wires, card, night):
    """Seats 1 and 2 exchange the two cards. Seat 3 is a wolf for the true seer, and for the false one he is not."""
    rest = ("werewolf", "witch", "villager", "villager")
    deals = Deal(("seer", card, "werewolf", "villager", *rest)), Deal((card, "seer", "villager", "werewolf", *rest))
    pair = Pair(deals, clock, wires, seed=1, rules={"sheriff": False, "night": night})

    def play(*commands):
        pair.part(*([command] for command in commands))
        pair.unaware = [1]  # He is compared at every step, whatever the rules are thought to let him know.
        pair.compare()
        for request in ("page", ""), ("page", "screen/"), ("panel", "log"), ("error", f"{STAMP}.2.1.0.check"):
            pair.probe(1, *request)

    while not pair.twins[0].prompt(1) or pair.twins[0].prompt(1).verb.key != "check":
        play(Command("next"), Command("next"))
    check = Command("check", 1, (3,))
    play(check, check._replace(drawn="wolf" if card == "drunk_seer" else None))
    while pair.twins[0].live.public.step != "speech":
        play(Command("next"), Command("next"))
    pair.twins[1][1].language = "en"
    assert "a wolf" in pair.twins[1][1].reads()


def test_with_real_cards_the_seers_are_called_as_one_and_the_false_one_is_drawn():
    party = Party(("seer", "lantern_seer", "werewolf", "werewolf", "villager", "villager"), dealt=False)
    panel = party.judge.panel("real_cards")
    assert (markup.values(panel, "data-call"), "Lantern" in words(panel)) == (["werewolf", "seer"], False)
    party.judge.tap("deal/real/", card=["werewolf", "werewolf", "villager", "villager", "seer", "seer"])
    assert sorted(party.match.cards[4:]) == ["lantern_seer", "seer"]


@pytest.mark.parametrize(("key", "name"), [("mirror_maze", "Mirror Girl"), ("mechanical_wolf", "Psychic")])
def test_a_board_calls_its_cards_by_its_own_names(key, name):
    party = Party(PRESETS[key].cards, preset=key, rules={"night": "in_turn"}).until("night")
    psychic = party[PRESETS[key].cards.index("psychic") + 1]
    while not party.game.prompts(PRESETS[key].cards.index("psychic") + 1):
        party.next()
    assert f"{name}, open your eyes." in party.judge.reads()
    for html in psychic.html(), psychic.panel("board"), psychic.open(f"/rules/boards/{key}/").text:
        assert name in words(html)
        assert ("Awakened Hidden Wolf" in words(html)) <= (key == "mirror_maze")
