"""The reason that a bot gives for an opinion. It is always a public fact, so a wolf can give it as well."""

from games.common.vocabulary import Act, Remark, Why
from games.practice.bots.mind import Mind
from games.practice.bots.story import Story


def is_surely_good(story: Story, seat: int) -> bool:
    return story.is_undisputed_god(seat) or _was_saved(story, seat) or (seat,) in story.dawns


def _was_saved(story: Story, seat: int) -> bool:
    return any(saved == seat and story.is_undisputed_god(witch) for witch, saved in story.saves.items())


def to_side_with(mind: Mind, seer: int) -> Why:
    story = mind.story
    framed = [seat for rival in story.seers if rival != seer for seat, wolf in story.checks[rival].items() if wolf]
    causes = (
        (len(story.seers) == 1, Why.ONLY_CLAIM),
        (mind.seat in framed, Why.RIVAL_FRAMED_ME),
        ((seer,) in story.dawns, Why.KILLED),
        (any(story.is_undisputed_god(seat) for seat in framed), Why.RIVAL_FRAMED_GOD),
        (any(is_surely_good(story, seat) for seat in framed), Why.RIVAL_FRAMED_GOOD),
        (_was_saved(story, seer), Why.SAVED),
        (mind.seat in story.sides, Why.RECONSIDERED),
        (story.checks[seer].get(mind.seat) is False, Why.CLEARED_ME),
    )
    return next((why for holds, why in causes if holds), Why.SOUNDS_RIGHT)


def to_suspect(mind: Mind, seat: int) -> Why:
    story, belief = mind.story, mind.belief
    seer, card = belief.seer, story.claims.get(mind.seat, "")
    voted_against = [target for voter, target in story.ballots if voter == seat]
    open_seats = sum(belief.reading[other] > 0.15 for other in story.living)
    causes = (
        (story.checks[seat].get(mind.seat) and not mind.plays_seer, Why.FRAMED_ME),
        (story.is_single_good_card(card) and story.claims.get(seat) == card, Why.TOOK_MY_CARD),
        (seat in story.seers and seer not in (None, seat), Why.FAKE_SEER),
        (story.checks[mind.seat].get(seat), Why.MY_CHECK),
        (seer and story.checks[seer].get(seat), Why.CHECKED),
        (seer and story.sides.get(seat, seer) != seer, Why.WRONG_SIDE),
        (seer in voted_against and seer != mind.seat, Why.BALLOT_ON_SEER),
        (any(is_surely_good(story, target) for target in voted_against), Why.BALLOT),
        (seat in story.had_a_turn - story.heard, Why.SILENT),
        (story.ballots and open_seats <= story.wolf_count + 1, Why.ELIMINATION),
        (seat in story.heard, Why.SOUNDS_WRONG),
    )
    return next((why for holds, why in causes if holds), Why.HUNCH)


def somebody_trusted(mind: Mind) -> Remark | None:
    """A remark that trusts a seat cleared by the seer (金水) or saved by the witch (银水), if there is a new one."""
    story, seer = mind.story, mind.belief.seer
    for seat in story.living:
        if seat in (mind.seat, seer) or (mind.seat, seat) in story.suspicions or mind.belief.reading[seat] > 0.15:
            continue
        if seer and story.checks[seer].get(seat) is False:
            return Remark(Act.TRUSTS, (seat,), why=Why.CLEARED)
        if _was_saved(story, seat):
            return Remark(Act.TRUSTS, (seat,), why=Why.SAVED)
    return None
