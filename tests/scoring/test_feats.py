"""What poisons, shots, duels, saves and guards came to, in games played through the engine."""

import pytest

from games.common import feats
from tests.engine.scenario import Scenario

SEATS = "wolf wolf wolf_king witch hunter guard knight - - -"
WOLF, KING, WITCH, HUNTER, GUARD, KNIGHT, VILLAGER = 1, 3, 4, 5, 6, 7, 8


def counted(scenario):
    """Ends the game where it stands, and gives every feat but votes."""
    scenario.judge("end", "good")
    events = scenario.game.events
    done = feats.by_seat(events, events[-1].data)
    return {(seat, feat): n for seat in done for feat, n in done[seat].items() if n and feat not in ("hits", "misses")}


@pytest.mark.parametrize(("target", "how"), [(WOLF, "hits"), (VILLAGER, "misses")])
def test_a_poison_a_shot_and_a_duel_hit_a_wolf_or_miss(target, how):
    poisoning, shooting, duelling = Scenario(SEATS), Scenario(SEATS), Scenario(SEATS)
    poisoning.dawn((WITCH, "poison", target))
    shooting.night(kill=HUNTER).act(HUNTER, "shoot", target)
    duelling.night().act(KNIGHT, "duel", target)

    assert counted(poisoning) == {(WITCH, f"poison_{how}"): 1}
    assert counted(shooting) == {(HUNTER, f"shot_{how}"): 1}
    assert counted(duelling) == {(KNIGHT, f"duel_{how}"): 1}


def test_a_wolfs_shot_earns_nothing():
    game = Scenario(SEATS)
    game.night().exile(KING)
    game.act(KING, "shoot", VILLAGER)

    assert counted(game) == {}


@pytest.mark.parametrize(
    ("acts", "expected"),
    [
        ([(WITCH, "save")], {(WITCH, "saves"): 1}),
        ([(GUARD, "guard", VILLAGER)], {(GUARD, "guards"): 1}),
        ([(GUARD, "guard", KNIGHT)], {}),
        ([(GUARD, "guard", VILLAGER), (WITCH, "save")], {}),  # 同守同救: he dies.
        (
            [(GUARD, "guard", VILLAGER), (WITCH, "poison", VILLAGER)],
            {(GUARD, "guards"): 1, (WITCH, "poison_misses"): 1},
        ),
    ],
)
def test_a_save_or_guard_works_if_the_attack_does_not_kill(acts, expected):
    game = Scenario(SEATS)
    game.dawn(*acts, kill=VILLAGER)

    assert counted(game) == expected


def test_a_save_in_a_night_that_was_never_announced_does_not_count():
    assert counted(Scenario(SEATS).night((WITCH, "save"), kill=VILLAGER)) == {}
