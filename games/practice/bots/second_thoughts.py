"""What a bot adds just before a ballot, when the speeches after its own have brought real news."""

from collections.abc import Collection

from games.common.vocabulary import Act, Remark, Why
from games.practice.bots import reasons, speaking, targets
from games.practice.bots.mind import Mind
from games.practice.bots.public_record import News

WORTH_A_BROKEN_PROMISE = 0.25  # How much likelier the new suspect must be to be a wolf.


def remarks(mind: Mind, candidates: Collection[int]) -> tuple[Remark, ...]:
    """Its answer to a false claim of its card, and its changed vote with the reason. Usually there is neither."""
    story = mind.story
    has_spoken = any((speech.seat, speech.moment) == (mind.seat, story.public.moment) for speech in story.talk)
    news = story.news_since_speech_of(mind.seat)
    if has_spoken or not news or story.public.seats[mind.seat - 1].silenced:
        return ()
    is_disputed = any(News(seat, seat) in news for seat in mind.impostors)
    facts = tuple(speaking.own_card(mind)) if is_disputed else ()
    mind = mind.after_saying(facts)
    caught = reasons.somebody_caught(mind) if is_disputed else None
    vote = _changed_vote(mind, candidates, news)
    if vote and caught and vote.why is caught.why:
        caught = None
    side = reasons.new_side(mind) if vote and not mind.plays_seer else None
    return (*facts, *filter(None, (caught or side, vote)))


def _changed_vote(mind: Mind, candidates: Collection[int], news: list[News]) -> Remark | None:
    story, belief = mind.story, mind.belief
    promised, ranked = story.vote_of(mind.seat), targets.to_exile(mind, candidates)
    if promised is None or promised not in candidates or not ranked or ranked[0] == promised:
        return None
    suspect = ranked[0]
    if suspect == targets.checked_wolf(mind, candidates) and News(suspect, belief.seer) in news:
        why = Why.LATE_CHECK
    elif story.proven.get(promised) is False:
        why = Why.OTHER_PROVEN
    elif belief.reading[suspect] - belief.reading[promised] < WORTH_A_BROKEN_PROMISE:
        return None
    else:
        why = _why_not(mind, promised, news) or reasons.suspicion(mind, suspect).why
    # The last of a bot's reasons, such as a hunch, are no news.
    return None if why in reasons.WEAK else Remark(Act.CHANGES_VOTE, (suspect, promised), why=why)


def _why_not(mind: Mind, promised: int, news: list[News]) -> Why:
    """What has lately spoken for the seat that the bot meant to vote for, if anything has."""
    story, seer = mind.story, mind.belief.seer
    if News(promised, promised) in news and (story.is_undisputed_god(promised) or promised == seer):
        return Why.OTHER_CLAIMED
    is_cleared = seer is not None and story.checks[seer].get(promised) is False and News(promised, seer) in news
    is_saved = reasons.was_saved(story, promised) and any(News(promised, witch) in news for witch in story.saves)
    return Why.OTHER_CLEARED if is_cleared or is_saved else Why.NONE
