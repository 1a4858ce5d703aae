"""Whichever way any verb is answered in secret, those who may not know are sent the same."""

from collections import Counter

import pytest

from games.engine.game import Game
from games.engine.verbs import VERBS
from tests.depth import QUICK, SOAK, quick_sample
from tests.support.forks import survey
from tests.support.twins import BALLOTS, LeakError, Pair

pytestmark = pytest.mark.django_db

ROUNDS, MOST_STEPS, PUSHED_SHARE = (2, 12, 0.12) if SOAK else (1, 2, 0.05)
USUAL_VERBS = {*BALLOTS, "kill", "check", "poison", "suspect", "wait", "seen"}


def minute_of(clock):
    return int(clock.now // 60 % 60)


def vary(fork, host, clock, wires):
    game, one, other = fork
    settings = {"rules": game.rules.changes(), "host": host, "opening": game.commands}
    pair = Pair((game.deal, game.deal), clock, wires, game.seed, **settings)
    pair.part(one, other)
    return pair.run(MOST_STEPS, PUSHED_SHARE)


@pytest.mark.parametrize("turn", range(ROUNDS))
def test_varying_any_verb_shows_to_nobody_who_may_not_know(clock, wires, turn):
    sought = {*quick_sample(VERBS, 12), *USUAL_VERBS}
    start, found, compared = clock.now, survey(turn, minute_of(clock), sought), {}
    for number, (verb, fork) in enumerate(sorted(found.forks.items())):
        clock.now = start  # The game is played again in the minute in which it was found.
        compared[verb] = vary(fork, (number + turn) % 2 == 1, clock, wires)

    varied = {verb for verb, seen in compared.items() if seen["steps"] and seen["heartbeats"] and seen["tv"]}
    assert sorted(sought - varied - found.open_acts - found.judges) == []
    assert varied >= USUAL_VERBS
    total = sum(compared.values(), Counter())
    assert total["player"] >= len(varied)
    assert total["host"] >= (1 if QUICK else len(varied) / 3)
    print(f"{len(varied)} verbs varied in {total['steps']} steps; open acts: {sorted(found.open_acts)}")


def test_a_leak_of_one_rare_verb_is_caught(clock, wires, monkeypatch):
    fork, push = survey(0, minute_of(clock), ["silence"]).forks["silence"], Game.push

    def telling(self, command):
        self.moment += 100 * (command._replace(minute=0)[:5] == fork.one[0][:5])
        return push(self, command)

    monkeypatch.setattr(Game, "push", telling)
    with pytest.raises(LeakError, match=r"^frames"):
        vary(fork, False, clock, wires)
