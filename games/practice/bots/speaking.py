"""What a bot says when it has the floor: who it is and what it knows, whose side it takes, and how it will vote."""

from collections.abc import Iterator

from games.common.vocabulary import FINDERS, Act, Remark
from games.engine.abilities import Team
from games.engine.roles import ROLES
from games.engine.roles.shared import SHOOT
from games.engine.step_names import StepName
from games.practice.bots import reasons, targets
from games.practice.bots.evidence import FAKE_NAMES_A_PAIR
from games.practice.bots.mind import Mind

FIRM = 0.55  # With a suspect this probable, a bot names its own vote. Below it, the bot may follow a caller.
FAKE_CLEARS_PARTNER, FAKE_FRAMES = 0.1, 0.47


def remarks(mind: Mind) -> tuple[Remark, ...]:
    """A bot's speech, in at most three sentences: one for all its claims, and up to two for opinions."""
    if mind.story.public.seats[mind.seat - 1].silenced:
        return ()
    if mind.story.proven.get(mind.seat):
        return (Remark(Act.OWNS_UP),)
    if mind.wants_exile:  # It defends itself with no claim, and promises no vote that would send another out.
        return (reasons.suspicion(mind, targets.to_trust(mind, mind.story.living)[0]),)
    facts = list(_as_seer(mind) if mind.plays_seer else own_card(mind))
    said = (*facts, *_opinions(mind.after_saying(facts)))
    return said or (Remark(Act.CLAIM, card=mind.story.claims.get(mind.seat, "")),)  # Or it repeats its claim.


def _as_seer(mind: Mind) -> Iterator[Remark]:
    story = mind.story
    if mind.seat not in story.seers:
        yield Remark(Act.CLAIM, card=story.seer_card)
    if mind.is_wolf and story.checks_a_night > 1:
        yield from _invented_pair(mind)
        return
    results = _invented_checks(mind) if mind.is_wolf else mind.results
    for target, is_wolf in results.items():
        if target not in story.checks[mind.seat] and not (is_wolf and target in mind.bound):
            yield Remark(Act.WOLF_CHECK if is_wolf else Act.GOOD_CHECK, (target,))
    for pair in mind.groups:
        if pair not in story.pairs[mind.seat] and not any(results.get(seat) or seat in mind.bound for seat in pair):
            yield Remark(Act.WOLF_CHECK, pair)


def _invented_pair(mind: Mind) -> Iterator[Remark]:
    """Last night's check of a fake seer who names two seats a night. Only two strangers are said to hide a wolf."""
    story, draws = mind.story, mind.chance(f"invent{mind.story.public.round}")
    told = story.reported_by(mind.seat)
    fresh = [seat for seat in story.living if seat not in (*told, *story.seers, *story.proven, mind.seat)]
    draws.shuffle(fresh)
    fresh.sort(key=lambda seat: seat != story.promised_check(mind.seat))
    pair = tuple(sorted(fresh[:2]))
    if len(pair) < 2 or len(told) >= 2 * story.public.round:
        return
    has_room = len(story.pairs[mind.seat]) + 1 < story.wolf_count  # +1 for the rival seer.
    if has_room and mind.friends.isdisjoint(pair) and draws.random() < FAKE_NAMES_A_PAIR:
        yield Remark(Act.WOLF_CHECK, pair)
    else:
        yield from (Remark(Act.GOOD_CHECK, (seat,)) for seat in pair)


def _invented_checks(mind: Mind) -> dict[int, bool]:
    """A fake seer's checks, one a night. They follow his 警徽流, and never name more wolves than the board has."""
    story = mind.story
    checks = dict(story.checks[mind.seat])
    while len(checks) < story.public.round:
        draws = mind.chance(f"invent{len(checks)}")
        fresh = [seat for seat in story.living if seat not in (*checks, *story.seers, *story.proven, mind.seat)]
        if not fresh:
            break
        partners = [seat for seat in fresh if seat in mind.friends]
        others = [seat for seat in fresh if seat not in partners and not reasons.is_surely_good(story, seat)]
        target = draws.choice(partners if partners and draws.random() < FAKE_CLEARS_PARTNER else others or fresh)
        if (promised := story.promised_check(mind.seat)) and promised not in checks:
            target = promised
        shown = {seat for seat, is_wolf in story.proven.items() if is_wolf}
        named = sum(checks.values()) + len(shown - checks.keys() - {*story.seers}) + 1  # +1 for the rival seer.
        checks[target] = target in others and named < story.wolf_count and draws.random() < FAKE_FRAMES
    return checks


def own_card(mind: Mind) -> Iterator[Remark]:
    story, step = mind.story, mind.story.public.step
    if mind.seat in story.claims:
        if mind.saved and not mind.is_wolf and mind.seat not in story.saves:
            yield Remark(Act.SAVED, (mind.saved,))
        yield from _findings(mind)
    elif (
        _is_under_threat(mind)
        or mind.impostors
        or (not (mind.is_wolf or step.is_campaign) and _has_cause_to_show(mind))
    ):
        yield Remark(Act.CLAIM, card=_card_to_claim(mind))
        if mind.saved and not mind.is_wolf:
            yield Remark(Act.SAVED, (mind.saved,))
        yield from _findings(mind)
    elif mind.seat not in story.heard:
        yield Remark(Act.CLAIM)


def _findings(mind: Mind) -> Iterator[Remark]:
    """What one of the `FINDERS` has yet to tell. A group is named without those whom it knows to be good."""
    card, told, results = mind.me.card, mind.story.findings[mind.seat], mind.results
    if card not in FINDERS or mind.is_wolf:
        return
    if cleared := sorted(seat for seat, is_wolf in results.items() if not is_wolf and (seat,) not in told):
        yield Remark(Act.GOOD_CHECK, tuple(cleared), card)
    found: set[tuple[int, ...]] = {(seat,) for seat, is_wolf in results.items() if is_wolf}
    for group in mind.groups:
        if not any(map(results.get, group)):
            found.add(tuple(sorted({*group} - {mind.seat, *results})))
    for seats in sorted(found - told.keys()):
        if seats and mind.bound.isdisjoint(seats):
            yield Remark(Act.WOLF_CHECK, seats, card)


def _is_under_threat(mind: Mind) -> bool:
    story = mind.story
    is_named = story.is_named_a_wolf(mind.seat)
    is_last_chance = story.public.step in (StepName.LAST_WORDS, StepName.TIE_SPEECH)
    return is_named or is_last_chance or story.votes_against(mind.seat) >= 2


def _has_cause_to_show(mind: Mind) -> bool:
    story = mind.story
    is_disputed = story.is_single_good_card(mind.me.card) and bool(story.claimants(mind.me.card))
    # A claim draws the kill, so a finding must be worth it: one wolf among three is no news on the first day.
    has_news = any(one.act is Act.GOOD_CHECK or len(one.seats) < 3 or len(story.dawns) > 1 for one in _findings(mind))
    return is_disputed or has_news or bool(mind.saved) or story.public.seats[mind.seat - 1].card is not None


def _card_to_claim(mind: Mind) -> str:
    """A good bot tells the truth. Any other hides behind a villager, or behind a god whom nobody has claimed."""
    story = mind.story
    if shown := story.public.seats[mind.seat - 1].card:
        return shown if ROLES[shown].team.is_good else ""
    if mind.role.team.is_good and not mind.is_wolf:
        return mind.me.card
    gods = [
        card
        for card in sorted(story.cards)
        if ROLES[card].team is Team.GOD and ROLES[card].teaches is SHOOT and not story.claimants(card)
    ]
    # A dead hunter would have shot, so only a living bot can claim such a card.
    if gods and mind.seat in story.living and mind.chance("cover").random() < 0.4:
        return gods[0]
    return "villager" if story.cards["villager"] else ""


def _opinions(mind: Mind) -> Iterator[Remark]:
    story, step = mind.story, mind.story.public.step
    is_alive, caught = mind.seat in story.living, reasons.somebody_caught(mind)
    needs_badge_plan = mind.plays_seer and is_alive and (step.is_campaign or story.sheriff == mind.seat)
    if needs_badge_plan and (plan := _badge_plan(mind)):
        yield Remark(Act.BADGE_PLAN, plan)
    if _is_too_early_to_choose(mind):
        yield caught or Remark(Act.WAITS, tuple(story.seers))
        return
    side = None if mind.plays_seer else reasons.new_side(mind)
    suspects = targets.to_exile(mind, _exilable(mind))
    if not suspects or (step.is_campaign and not (mind.plays_seer and len(story.seers) > 1)):
        yield from filter(None, (side, caught))
        return
    suspect = reasons.suspicion(mind, suspects[0])
    has_vote = is_alive and not step.is_campaign and step is not StepName.TIE_SPEECH
    own = story.public.seats[mind.seat - 1]
    if not has_vote or own.sidelined or own.banned:
        last, filler = suspect, None
    elif caller := _caller_to_follow(mind, suspects[0]):
        last, filler = Remark(Act.VOTES_WITH, (caller,)), suspect
    else:
        last, filler = suspect._replace(act=Act.WILL_VOTE), None if mind.plays_seer else reasons.somebody_trusted(mind)
    first = (caught != suspect and caught) or side or filler
    if first and not needs_badge_plan:
        yield first
    yield last


def _is_too_early_to_choose(mind: Mind) -> bool:
    """With no election, the seers claim during the first debate, and a vote promised before then would be blind."""
    story = mind.story
    if not story.seer_card or story.runners or story.public.round > 1 or story.public.step is not StepName.SPEECH:
        return False
    if mind.plays_seer and story.false_seers:  # He cannot promise his vote against whoever claims his card.
        return False
    is_named = story.is_named_a_wolf(mind.seat)
    has_a_wolf = mind.plays_seer and any(story.checks[mind.seat].values())
    to_come = set(story.living) - story.spoke_today - {mind.seat}
    return len(story.seers) < 2 and bool(to_come) and not (is_named or has_a_wolf)


def _exilable(mind: Mind) -> list[int]:
    story = mind.story
    seats = story.tied if story.public.step is StepName.TIE_SPEECH else story.living
    return [seat for seat in seats if seat in story.living and not story.public.seats[seat - 1].sidelined]


def _badge_plan(mind: Mind) -> tuple[int, ...]:
    story = mind.story
    unchecked = [seat for seat in story.living if seat not in (*story.reported_by(mind.seat), *story.seers, mind.seat)]
    return tuple(targets.to_check(mind, unchecked)[:2])


def _caller_to_follow(mind: Mind, suspect: int) -> int | None:
    """The sheriff or the seer, if he is trusted and has yet to speak, and the bot has no firm suspect of its own."""
    story, belief = mind.story, mind.belief
    if mind.plays_seer or mind.bound or mind.is_third_party or belief.reading[suspect] >= FIRM:
        return None
    for caller in story.sheriff, belief.seer:
        is_to_come = caller in story.living and caller not in story.spoke_today and caller != mind.seat
        if caller and is_to_come and belief.reading[caller] < 0.15 and (caller in mind.wolves) == mind.is_wolf:
            return caller
    return None
