"""How a bot uses the acts whose intent does not say whom or what to pick, or whether to act at all."""

from collections.abc import Callable, Collection
from statistics import mean, multimode

from games.engine import events
from games.engine.abilities import Team
from games.engine.prompts import Command, Prompt
from games.engine.roles import ROLES
from games.engine.roles.alchemist import MIST
from games.engine.roles.awakened_hunter import PURSUE, WAYS
from games.engine.roles.bai_ze import CLEANSE
from games.engine.roles.dancer import DANCE
from games.engine.roles.eclipse_consort import SEAL
from games.engine.roles.little_girl import PEEK, SPOT
from games.engine.roles.magician import SWAP
from games.engine.roles.masquerader import MASK
from games.engine.roles.merchant import GIFT
from games.engine.roles.nightmare import FEAR
from games.engine.roles.order_prince import OVERTURN
from games.engine.roles.piper import ENCHANT
from games.engine.roles.pufferfish import BURST
from games.engine.roles.shared import CHECK, POISON, TAKE
from games.engine.roles.stuttering_judge import SECOND_VOTE
from games.engine.roles.trickster import TRICK
from games.engine.roles.warden import BETRAY, PAIR
from games.engine.verbs import Verb
from games.practice.bots import targets
from games.practice.bots.mind import Job, Mind

LIKELY_WOLF, LIKELY_GOOD = 0.6, 0.3


def _enemy(mind: Mind, seats: Collection[int]) -> int:
    return targets.to_strike(mind, seats)[0]


def _scapegoat(mind: Mind, seats: Collection[int]) -> int:
    """Who should get what is meant for a friend. Not the pack's prey, or the kill would change places too."""
    ranked = targets.to_strike(mind, seats)
    prey = _enemy(mind, mind.story.living) if mind.is_wolf else None
    return next((seat for seat in ranked if seat != prey and seat not in mind.friends), ranked[0])


def _friend(mind: Mind, seats: Collection[int]) -> int:
    """The one of its own side who is in most danger. A wolf with none to pick names another scapegoat."""
    if not mind.is_wolf:
        return targets.to_protect(mind, seats, "")[0]

    def danger(seat: int) -> float:
        return mind.table_belief.wolf[seat] + 0.3 * (mind.jobs.get(seat) is Job.FAKE_SEER)

    return max(sorted(mind.friends.intersection(seats)), key=danger, default=0) or _scapegoat(mind, seats)


def _voted_for_by_wolves(mind: Mind, seats: Collection[int]) -> int:
    """The likeliest to bear a mark that ballots leave, of those whom the bot has cleansed least often."""
    ballots, cleansed = mind.story.ballots, mind.named(CLEANSE)
    ranked = targets.to_protect(mind, seats, CLEANSE.key)

    def marks(seat: int) -> float:
        return sum(mind.belief.wolf[voter] for voter, target in ballots if target == seat) - cleansed.count(seat)

    return max(ranked, key=marks)


def _survivor(mind: Mind, seats: Collection[int]) -> int:
    """The likeliest to stay in the game: neither suspected, nor a claimed god whom the pack will want dead."""
    story, draws = mind.story, mind.chance(f"survivor{mind.story.public.round}")

    def danger(seat: int) -> float:
        return mind.belief.wolf[seat] + (seat in story.seers or story.is_undisputed_god(seat)) + draws.uniform(0, 0.01)

    return min(seats, key=danger)


# Whom each of the act's picks is for.
AIMS: dict[Verb, tuple[Callable[[Mind, Collection[int]], int], ...]] = {
    SWAP: (_friend, _scapegoat),
    TRICK: (_friend, _scapegoat),
    SEAL: (_friend,),
    DANCE: (_friend, _friend, _enemy),  # The odd one out dies.
    MIST: (_enemy, _enemy, _enemy),
    PAIR: (_scapegoat, _scapegoat),  # Two who trade are safe from the kill.
    MASK: (_scapegoat,),
    SPOT: (_enemy,),
    ENCHANT: (_survivor, _survivor),
    CLEANSE: (_voted_for_by_wolves,),
}


def answer(mind: Mind, prompt: Prompt) -> Command:
    """Picks a seat for each of the act's aims, or passes if a friend would have to stand in for an enemy."""
    chosen: list[int] = []
    for aim in AIMS[prompt.verb][: prompt.most]:
        chosen.append(aim(mind, [seat for seat in prompt.candidates if seat not in chosen]))
        if prompt.may_pass and aim in (_enemy, _scapegoat) and chosen[-1] in mind.friends:
            return prompt.decline()
    return prompt.answer(chosen)


def is_blind(mind: Mind, prompt: Prompt) -> bool:
    """Whether the bot has nothing to go on, for an act that a guess would waste or turn against its own side."""
    if prompt.verb is SPOT:  # With eyes closed the pack is asked whom it saw, and a bot sees nobody.
        return "seats" not in dict(prompt.ask.args)
    return prompt.verb in (SWAP, TRICK, FEAR, MIST, GIFT) and not (mind.pack or mind.story.heard)


def _vote_hits_the_good(mind: Mind, _prompt: Prompt) -> bool:
    tally = next(event for event in reversed(mind.story.public.log) if event.is_a(events.TALLY))
    leaders = multimode(target for _voter, target in tally.data["ballots"] if target)
    return bool(leaders) and all(mind.belief.wolf[seat] < LIKELY_GOOD for seat in leaders)


def _has_a_suspect(mind: Mind, _prompt: Prompt | None = None) -> bool:
    return any(mind.belief.wolf[seat] > LIKELY_WOLF for seat in mind.story.living)


def _hits_enemies(mind: Mind, prompt: Prompt) -> bool:
    """Whether those whom the question names are more foe than friend."""
    named = dict(prompt.ask.args)
    seats = named.get("seats") or [named["seat"]]
    if not mind.friends.isdisjoint(seats):
        return False
    return mind.is_wolf or mean(mind.belief.wolf[seat] for seat in seats) > 0.5


def _needs_a_lead(mind: Mind, _prompt: Prompt) -> bool:
    """A peek is worth its risk only while the pack does not know her, and no earlier one is left to follow up."""
    story = mind.story
    return story.claims.get(mind.seat) != mind.me.card and not any({*story.living} >= {*pair} for pair in mind.groups)


# When to say yes.
WANTED: dict[Verb, Callable[[Mind, Prompt], bool]] = {
    OVERTURN: _vote_hits_the_good,
    SECOND_VOTE: _has_a_suspect,
    BURST: _hits_enemies,
    BETRAY: _hits_enemies,
    PEEK: _needs_a_lead,
}


def _card_worth(mind: Mind, card: str) -> float:
    """A god's card has a power, and any good card hides a wolf from a check."""
    team = ROLES[card].team
    return (team is Team.GOD) + (mind.is_wolf and team.is_good)


def _gift_worth(mind: Mind, gift: str) -> float:
    """A poison if there is a likely wolf to use it on, and otherwise a check to find one."""
    return gift == (POISON if _has_a_suspect(mind) else CHECK).key


def _way_worth(mind: Mind, way: str) -> float:
    """A wolf dies either way, so it is best spent on one whom the vote would not find."""
    seats, worth, none_nearer = mind.story.seats, 0.0, 1.0
    for steps in range(1, len(seats)):
        if (seat := seats[(mind.seat - 1 + steps * WAYS[way]) % len(seats)]) in mind.story.living:
            chance = mind.belief.wolf[seat]
            worth += none_nearer * chance * (1 - chance)
            none_nearer *= 1 - chance
    return worth


# What each of the act's options is worth.
OPTIONS: dict[Verb, Callable[[Mind, str], float]] = {TAKE: _card_worth, GIFT: _gift_worth, PURSUE: _way_worth}


def with_best_option(mind: Mind, prompt: Prompt, draft: Command) -> Command:
    """The draft's option was drawn, and stands unless another is worth more."""
    worth = OPTIONS.get(prompt.verb)
    if not (worth and draft.option) or prompt.decoy:
        return draft
    options = (draft.option, *(option for option in prompt.options if option not in prompt.barred))
    return draft._replace(option=max(options, key=lambda option: worth(mind, option)))
