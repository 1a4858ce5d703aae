"""Whom a bot wants exiled, killed, checked or protected. Each function ranks seats, the first choice first."""

from collections.abc import Collection, Iterable

from games.engine.abilities import Team
from games.engine.roles import ROLES
from games.engine.roles.piper import ENCHANT, ENCHANTED
from games.engine.roles.sectarian import DIVIDE
from games.engine.roles.shared import GUARD, SHOOT
from games.practice.bots import loners
from games.practice.bots.mind import Job, Mind

PULL_OF_A_VOTE = 0.05  # Votes that are split exile nobody, so each one promised to a seat draws others to it.
PULL_OF_A_CALL = 0.2
PULL_OF_A_CHECK = 1  # 有查杀走查杀: those who believe one seer all know whom to vote for, with no call.
PULL_OF_OWN_WIN = 0.5  # Less than a 查杀, against which a vote would stand out.
FEW_ENOUGH_TO_HUNT = 6
PULL_OF_A_STOLEN_WIN = 4  # More than a sure wolf with a 查杀, whose exile would end the game too soon.
PULL_OF_A_DEADLY_CHECK = 0.15
WOLVES_PULL = 3  # Wolves weigh promised votes more, since exiling any good player suits them.


def _whims(mind: Mind, purpose: str, most: float, *, shared: bool = False) -> dict[int, float]:
    """A small random liking for each seat. Without one, a tie would always go to the lowest seat."""
    draws = mind.chance(purpose, shared=shared)
    return {seat: draws.uniform(0, most) for seat in mind.story.seats}


def to_exile(mind: Mind, seats: Iterable[int]) -> list[int]:
    story, belief = mind.story, mind.belief
    mood = _whims(mind, f"mood{story.public.round}", 0.03, shared=True)
    checked = checked_wolf(mind, seats := list(seats))
    in_the_way, first = _in_the_way(mind) or loners.suspects(mind), loners.must_go_first(mind)

    def wish(seat: int) -> float:
        if mind.follows_a_wolf:
            return mood[seat] - belief.reading[seat]
        if story.proven.get(seat) is False:
            return -3
        backers = (voter for voter in story.living if story.vote_of(voter) == seat and voter != mind.seat)
        pull = sum(PULL_OF_A_VOTE * (1 - belief.reading[voter]) for voter in backers)
        if seat in first:  # The less he looks like a wolf, the likelier he is the one.
            return PULL_OF_A_STOLEN_WIN - belief.reading[seat] + pull + mood[seat]
        pull += PULL_OF_A_CHECK * (seat == checked)
        if belief.seer and story.votes.get(belief.seer) == seat:
            pull += PULL_OF_A_CALL
        if seat in story.seers and belief.seer not in (None, seat):
            pull += PULL_OF_A_VOTE  # While he lives, he goes on misleading the table.
        pull += PULL_OF_OWN_WIN * (seat in in_the_way)
        if not mind.is_wolf:
            return belief.reading[seat] + pull + mood[seat]
        if seat not in mind.friends or mind.is_third_party:
            return belief.reading[seat] + WOLVES_PULL * pull + mood[seat]
        return belief.reading[seat] + pull if _gives_up(mind, seat) else -1

    return sorted((seat for seat in seats if seat not in mind.dear), key=wish, reverse=True)


def _in_the_way(mind: Mind) -> set[int]:
    """Whose leaving brings a loner's win nearer, or, for the enchanted, the few among whom the piper must be."""
    others = set(mind.story.living) - {mind.seat}
    if listeners := [note.data["seats"] for note in mind.me.notes if note.is_a(ENCHANTED)]:
        return left if len(left := others.difference(*listeners)) <= FEW_ENOUGH_TO_HUNT else set()
    if half := set(mind.named(DIVIDE)):
        return min(others & half, others - half, key=len)
    return others - set(enchanted) if (enchanted := mind.named(ENCHANT)) else set()


def checked_wolf(mind: Mind, seats: Collection[int]) -> int | None:
    """Of these seats, the latest 查杀 of the seer whom the bot believes, unless it has better grounds to doubt it."""
    belief = mind.belief
    checks = mind.story.checks[belief.seer] if belief.seer else {}
    return next(
        (seat for seat in reversed(checks) if checks[seat] and seat in seats and belief.reading[seat] > 0.5), None
    )


def _gives_up(mind: Mind, partner: int) -> bool:
    """Whether a wolf votes against his partner: to keep up his own cover, while the pack can afford it."""
    story = mind.story
    pack = len(mind.wolves.intersection(story.living))
    is_close = 2 * pack + 1 >= len(story.living)
    is_lost = mind.job is Job.HOOK or mind.belief.seer not in mind.wolves
    return is_lost and not is_close and mind.belief.reading[partner] > 0.85


def to_trust(mind: Mind, seats: Iterable[int]) -> list[int]:
    belief, whim = mind.belief, _whims(mind, "trust", 0.01)

    def doubt(seat: int) -> float:
        return belief.reading[seat] - (seat == belief.seer) - 0.3 * (seat in mind.friends) + whim[seat]

    return sorted((seat for seat in seats if seat != mind.seat), key=doubt)


def to_strike(mind: Mind, seats: Iterable[int]) -> list[int]:
    """Ranks the targets of a kill. Every wolf of a pack gets the same order."""
    if mind.is_wolf:
        return _prey(mind, seats)
    whim = _whims(mind, f"strike{mind.story.public.round}", 0.01)
    first = loners.must_go_first(mind)

    def wish(seat: int) -> float:
        return mind.belief.wolf[seat] - 2 * (seat in mind.dear) + (seat in first) + whim[seat]

    return sorted(seats, key=wish, reverse=True)


def _prey(mind: Mind, seats: Iterable[int]) -> list[int]:
    story = mind.story
    whim = _whims(mind, f"prey{story.public.round}", 0.4, shared=True)
    draws = mind.chance(f"guarded{story.public.round}", shared=True)
    is_guarded = any(ROLES[card].teaches is GUARD for card in story.cards) and draws.random() < 0.5
    hunts_gods, unkillable = _gods_are_nearer(mind), loners.unkillable(mind)

    def worth(seat: int) -> float:
        if seat in mind.friends:
            return -20 if seat in mind.bound else -10
        if seat in unkillable:
            return -5
        card = story.public.seats[seat - 1].card or story.claims.get(seat, "")
        is_god = bool(card) and ROLES[card].team is Team.GOD
        # A player whom the table suspects is better left to be exiled.
        value = whim[seat] - mind.table_belief.wolf[seat] + 0.3 * (seat == story.sheriff)
        if card and card == story.seer_card:
            return value + (0 if is_guarded else 2)
        if is_god:
            return value + (1.2 if hunts_gods else -1) - 0.5 * (ROLES[card].teaches is SHOOT)
        return value + (0 if not card else -0.6 if hunts_gods else 0.6)

    return sorted(seats, key=worth, reverse=True)


def _gods_are_nearer(mind: Mind) -> bool:
    """Whether, by the claims of the dead, fewer gods than villagers are left to kill."""
    story = mind.story
    left = {team: sum(n for card, n in story.cards.items() if ROLES[card].team is team) for team in Team}
    for seat in set(story.seats) - set(story.living) - mind.wolves:
        left[ROLES[story.claims[seat]].team if seat in story.claims else Team.VILLAGER] -= 1
    return left[Team.GOD] <= left[Team.VILLAGER]


def to_check(mind: Mind, seats: Iterable[int]) -> list[int]:
    """Ranks first the seat that the bot's 警徽流 promised, and then the seats whose side is most uncertain."""
    story = mind.story
    done = {*mind.results, *story.checks[mind.seat], *story.seers, mind.seat}
    done |= {group[0] for group in mind.groups}  # The same group again would show nothing new.
    whim = _whims(mind, f"check{len(done)}", 0.1)
    promised = story.promised_check(mind.seat) if story.public.dark else None
    may_die_of_it = loners.possible_stealers(mind)

    def doubt(seat: int) -> float:
        chance = mind.belief.reading[seat]
        worth = (seat == promised) + min(chance, 1 - chance) + whim[seat] - 2 * (seat in done)
        return worth + PULL_OF_A_DEADLY_CHECK * (seat in may_die_of_it)

    return sorted(seats, key=doubt, reverse=True)


def to_protect(mind: Mind, seats: Iterable[int], verb: str) -> list[int]:
    story, belief = mind.story, mind.belief
    whim = _whims(mind, f"protect{story.public.round}", 0.5)
    acts = [note.data["to"] for note in mind.me.notes if note.data.get("verb") == verb and "to" in note.data]

    def need(seat: int) -> float:
        if [seat] in acts[-1:]:  # Helping one seat twice running can be barred, or deadly.
            return -10
        if seat in mind.bound:
            return 2 + whim[seat]
        if mind.is_wolf:
            return (seat in mind.friends) + whim[seat]
        return (seat == belief.seer) + 0.6 * story.is_undisputed_god(seat) - 2 * belief.wolf[seat] + whim[seat]

    return sorted(seats, key=need, reverse=True)
