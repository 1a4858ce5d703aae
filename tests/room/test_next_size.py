from collections import Counter

import pytest

from games.engine.presets import PRESETS
from games.room import resizing
from tests import markup
from tests.support.rooms import Party, refusal

pytestmark = pytest.mark.django_db


def full_table(key, **options):
    preset = PRESETS[key]
    return Party(preset.cards, dealt=False, preset=key, rules=dict(preset.rules), **options)


def offer(party):
    return markup.select(party.judge.html(), "[hx-post='grow/']")


def test_a_queue_at_a_full_table_is_offered_the_next_size_in_one_tap():
    party = full_table("nine")
    assert not offer(party)
    first, _second = party.spectator("Ann"), party.spectator("Bo")
    assert "Play with 10, and seat Ann" in party.judge.reads()
    refusal(first.send("grow/", number=10), 403)

    for _ in range(2):
        party.judge.tap("grow/", number=10)

    assert "The table has changed" in refusal(party.judge.send("grow/", number=12))
    assert (party.room.preset, party.names[10], party.room.rules) == ("ten", "Ann", PRESETS["nine"].rules)
    assert "Play with 11, and seat Bo" in party.judge.reads()
    party.judge.tap("deal/")
    refusal(party.judge.send("grow/", number=11))


def test_a_board_with_its_own_roles_keeps_them_and_gains_a_villager():
    party = full_table("wolf_king_guard")
    party.spectator()

    party.judge.tap("grow/", number=13)

    assert Counter(party.room.cards) == Counter([*PRESETS["wolf_king_guard"].cards, "villager"])


def test_nothing_is_offered_with_a_seat_free_or_at_the_largest_table():
    roomy, largest = full_table("nine"), full_table("eighteen")
    roomy[3].tap("leave/")
    for party in roomy, largest:
        party.spectator()
        assert not offer(party)
        assert resizing.next_size(party.scene) is None
        refusal(party.judge.send("grow/", number=party.room.size + 1))
