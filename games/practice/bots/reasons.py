"""The reason that a bot gives for an opinion. It is always a public fact, so a wolf can give it as well."""

from games.common.vocabulary import Act, Remark, Why
from games.practice.bots import loners
from games.practice.bots.mind import Mind
from games.practice.bots.story import Story

WEAK = (Why.SILENT, Why.ELIMINATION, Why.SOUNDS_WRONG, Why.HUNCH)


def is_surely_good(story: Story, seat: int) -> bool:
    is_likely = story.is_undisputed_god(seat) or was_saved(story, seat) or (seat,) in story.dawns
    return not story.proven.get(seat, not is_likely)


def was_saved(story: Story, seat: int) -> bool:
    return any(saved == seat and story.is_undisputed_god(witch) for witch, saved in story.saves.items())


def new_side(mind: Mind) -> Remark | None:
    """A remark that sides with the seer whom the bot believes, unless it has said so already."""
    seer = mind.belief.seer
    if seer is None or mind.story.sides.get(mind.seat) == seer:
        return None
    return Remark(Act.SIDES_WITH, (seer,), why=_to_side_with(mind, seer))


def _to_side_with(mind: Mind, seer: int) -> Why:
    story = mind.story
    framed = [seat for rival in story.seers if rival != seer for seat, wolf in story.checks[rival].items() if wolf]
    causes = (
        (len(story.seers) == 1, Why.ONLY_CLAIM),
        (mind.seat in framed, Why.RIVAL_FRAMED_ME),
        ((seer,) in story.dawns, Why.KILLED),
        (any(story.is_undisputed_god(seat) for seat in framed), Why.RIVAL_FRAMED_GOD),
        (any(is_surely_good(story, seat) for seat in framed), Why.RIVAL_FRAMED_GOOD),
        (was_saved(story, seer), Why.SAVED),
        (mind.seat in story.sides, Why.RECONSIDERED),
        (story.checks[seer].get(mind.seat) is False, Why.CLEARED_ME),
    )
    return next((why for holds, why in causes if holds), Why.SOUNDS_RIGHT)


def suspicion(mind: Mind, seat: int) -> Remark:
    why = _to_suspect(mind, seat)
    others = [other for other in _open_seats(mind) if other != seat and why is Why.ELIMINATION]
    return Remark(Act.SUSPECTS, (seat, *others), why=why)


def _open_seats(mind: Mind) -> list[int]:
    """狼坑: the living who may still be wolves."""
    return [seat for seat in mind.story.living if mind.belief.reading[seat] > 0.15]


def _to_suspect(mind: Mind, seat: int) -> Why:
    story = mind.story
    seer, card = mind.belief.seer, story.claims.get(mind.seat, "")
    is_a_rival = seer not in (None, seat) and (seat not in story.doubles or mind.belief.reading[seat] > 0.5)
    findings = [finding for found in story.believed_findings.values() for finding in found.items()]
    voted_against = [target for voter, target in story.ballots if voter == seat]
    causes = (
        (story.proven.get(seat), Why.PROVEN_WOLF),
        (seat in loners.must_go_first(mind) and not mind.is_wolf, Why.MAY_WIN_ALONE),
        (seat in story.slips, story.slips.get(seat, Why.NONE)),
        (story.is_disproved(seat), Why.WRONG_CHECK),
        (story.checks[seat].get(mind.seat) and not mind.plays_seer, Why.FRAMED_ME),
        (story.is_single_good_card(card) and story.claims.get(seat) == card, Why.TOOK_MY_CARD),
        (seat in story.seers and is_a_rival, Why.FAKE_SEER),
        (story.checks[mind.seat].get(seat), Why.MY_CHECK),
        (seer and story.checks[seer].get(seat), Why.CHECKED),
        (seer and any(seat in pair for pair in story.pairs[seer]), Why.IN_PAIR),
        (any(seat in seats and has_wolf for seats, has_wolf in findings), Why.FOUND),
        (seer and story.sides.get(seat, seer) != seer and not story.false_seers, Why.WRONG_SIDE),
        (seer in voted_against and seer != mind.seat, Why.BALLOT_ON_SEER),
        (any(is_surely_good(story, target) for target in voted_against), Why.BALLOT),
        (seat in story.had_a_turn - story.heard, Why.SILENT),
        (story.ballots and len(_open_seats(mind)) <= story.wolf_count + 1, Why.ELIMINATION),
        (seat in story.heard, Why.SOUNDS_WRONG),
    )
    return next((why for holds, why in causes if holds), Why.HUNCH)


def somebody_caught(mind: Mind) -> Remark | None:
    """A remark on a living player who has contradicted himself or claims the bot's card, if there is a new one."""
    story = mind.story
    for seat in (*mind.impostors, *story.slips):
        is_new = seat not in mind.dear and not story.has_pointed_out(mind.seat, seat)
        if is_new and seat in story.living and story.proven.get(seat, True):
            return suspicion(mind, seat)
    return None


def somebody_trusted(mind: Mind) -> Remark | None:
    """A remark that trusts a seat cleared by the seer (金水) or saved by the witch (银水), if there is a new one."""
    story, seer = mind.story, mind.belief.seer
    for seat in story.living:
        if seat in (mind.seat, seer) or (mind.seat, seat) in story.suspicions or mind.belief.reading[seat] > 0.15:
            continue
        if seer and story.checks[seer].get(seat) is False:
            return Remark(Act.TRUSTS, (seat,), why=Why.CLEARED)
        if was_saved(story, seat):
            return Remark(Act.TRUSTS, (seat,), why=Why.SAVED)
    return None
