"""For each verb in the engine's catalogue, a moment of some game at which it can be answered in two ways.

The moments are found by random play with no HTTP, so a new role's verbs are met without being listed here.
"""

from random import Random
from typing import NamedTuple

from games.engine.flow import early_endings
from games.engine.flow.corrections import DEPARTURES
from games.engine.game import Game
from games.engine.presets import PRESETS
from games.engine.prompts import JUDGE, Command, at_random
from games.engine.roles import ROLES, player_count
from games.engine.verbs import NOTICE, VERBS, Verb
from tests.engine import driver
from tests.support import entitlement
from tests.support.twins import OPEN_ACTS

MOST_GAMES = 2000
SMALL_TABLE = 8  # Every seat is one more screen to draw, so larger tables are tried only for what these lack.
SMALL_GAMES = 150
MIX = driver.Mix(timeouts=0.03, interrupts=0.03, early_endings=0.01)


class Fork(NamedTuple):
    game: Game  # It has been played up to the moment.
    one: list[Command]
    other: list[Command]  # Empty if the other way is to do nothing.


class Survey(NamedTuple):
    """Once a sought verb has been met, it is in one of the other three."""

    sought: set[str]
    forks: dict[str, Fork]
    open_acts: set[str]  # The whole table is told at once which way it was answered.
    judges: set[str]  # No player is ever asked it.

    @property
    def missing(self):
        return self.sought - self.forks.keys() - self.open_acts - self.judges


def survey(turn, minute, sought=VERBS):
    """Each `turn` finds other moments. `minute` is the server's, which one speaking order depends on."""
    found = Survey(set(sought), {}, set(OPEN_ACTS), {NOTICE.key, *DEPARTURES, *early_endings.VERBS})
    random = Random(f"forks {turn}")
    for number in range(MOST_GAMES):
        if not found.missing:
            break
        rules = driver.random_rules(random)
        game = driver.new_game(random, _board(random, found.missing, number < SMALL_GAMES), rules)
        while found.missing and not game.over:
            _look(game, found, random, minute)
            game.push(driver.next_command(game, random, MIX)._replace(minute=minute, holds_dusk=False))
    return found


def _board(random, missing, is_small):
    """A board with a role that has one of the missing verbs, if a few draws give one."""
    wanted = {card for card in ROLES if driver.declared_beside(ROLES[card], Verb) & missing}
    draws = 0
    while True:
        draws += 1
        cards = driver.random_board(random) if draws % 4 else random.choice(list(PRESETS.values())).cards
        fits = not is_small or player_count(cards) <= SMALL_TABLE
        if fits and (wanted & set(cards) or not wanted or draws > 200):
            return cards


def _look(game, found, random, minute):
    missing = found.missing
    found.judges.update(p.verb.key for p in (*game.prompts(JUDGE), *game.corrections()) if _is_control(game, p))
    for prompt in game.prompts() if game.commands else ():
        verb = prompt.verb.key
        if verb not in missing or verb in found.forks or prompt.seat == JUDGE:
            continue
        one = at_random(prompt, random, pass_rate=0)
        others = [] if prompt.interrupt else [at_random(prompt, random) for _ in range(20)]
        ways = [one], [other for other in others if other != one][:1]
        told = [_told_to_the_table(game, commands, minute) for commands in ways]
        if told[0] == told[1] and not told[0][-1]:
            found.forks[verb] = Fork(driver.rebuilt(game), *ways)
            found.open_acts.discard(verb)
        elif not (game.public.dark or game.public.sealed or told[0][-1] or told[1][-1]):
            # The last ballot or the night's last answer is followed by news too, but is no open act.
            found.open_acts.add(verb)


def _is_control(game, prompt):
    """The judge also answers for the pack, whose verbs are the wolves' own."""
    return prompt.interrupt or prompt not in game.prompts(JUDGE)


def _told_to_the_table(game, commands, minute):
    """Its last item says whether the game has ended."""
    branch = driver.rebuilt(game)
    events = [event for command in commands for event in branch.push(command._replace(minute=minute))]
    return entitlement.news(branch, commands, events)[entitlement.TABLE]
