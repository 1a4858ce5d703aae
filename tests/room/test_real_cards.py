"""Real cards: the round of calls that learns them, and mending them until the game starts."""

import pytest

from tests import markup
from tests.support.rooms import JUDGE_ONLY, SEVEN, TOO_LATE, Party, refusal

pytestmark = pytest.mark.django_db
SWAPPED = ("werewolf", "seer", "werewolf", *SEVEN[3:])


def entered():
    party = Party(dealt=False)
    party.judge.tap("deal/real/", card=SEVEN)
    return party


def mending(party):
    return markup.fields(party.judge.panel("real_cards"), "[name=mends]")


def test_every_role_is_called_wolves_first_and_the_villagers_are_the_rest():
    panel = Party(("seer", "villager", "wolf_king", "werewolf", "werewolf", "villager"), dealt=False).judge.panel(
        "real_cards"
    )
    assert markup.values(panel, "data-call") == ["werewolf", "wolf_king", "seer"]
    assert markup.values(panel, "data-copies", "[data-call]") == ["2", "1", "1"]
    assert markup.values(panel, "data-rest") == ["villager"]


def test_a_mistyped_card_is_mended_in_the_same_match_and_every_phone_looks_again():
    party = entered()
    token, stale = party.match.token, party[3].key("seen")
    party[2].act("seen")
    assert markup.values(party.judge.panel("real_cards"), "data-card") == list(SEVEN)
    party.judge.tap("deal/real/", card=SWAPPED, **mending(party))
    assert (party.match.token, tuple(party.match.cards)) == (token, SWAPPED)
    assert "Seer" in party[2].reads()
    assert "The pack" not in party[2].reads()
    assert party[2].key("seen")
    assert TOO_LATE in refusal(party[3].send("act/", key=stale))
    assert party.night(kill=6).until("speech").dead == {6}


def test_cards_cannot_be_mended_once_the_game_has_started_or_twice_from_one_panel():
    party = entered()
    form = mending(party)
    party.judge.tap("deal/real/", card=SWAPPED, **form)
    assert TOO_LATE in refusal(party.judge.send("deal/real/", card=SEVEN, **form))
    form = mending(party)
    party.next()
    assert "until the game starts" in refusal(party.judge.send("deal/real/", card=SEVEN, **form))
    assert tuple(party.match.cards) == SWAPPED


def test_shuffled_cards_cannot_be_rearranged_and_only_the_judge_mends():
    party = Party(dealt=False)
    party.judge.tap("deal/")
    assert not markup.has(party.judge.html(), "[data-panel=real_cards]")
    assert "Real cards" in refusal(party.judge.send("deal/real/", card=SEVEN, mends=party.match.stamp))
    party = entered()
    assert markup.has(party.judge.html(), "[data-panel=real_cards]")
    assert JUDGE_ONLY in refusal(party[1].send("deal/real/", card=SWAPPED, **mending(party)), 403)


def test_a_mend_that_does_not_fit_the_board_loses_nothing():
    party = entered()
    assert "more often" in refusal(party.judge.send("deal/real/", card=("seer", *SEVEN[1:]), **mending(party)))
    assert tuple(party.match.cards) == SEVEN
