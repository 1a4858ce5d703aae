"""A bot's answers to the game's questions. It knows most verbs only by their intent."""

from statistics import mode

from games.engine import events
from games.engine.prompts import Command, Prompt, at_random
from games.engine.roles.nine_tailed_fox import CALL_HUNT, MARK
from games.engine.roles.shared import GUARD
from games.engine.roles.witch import Witch
from games.engine.step_names import StepName
from games.engine.verbs import BADGE, CONSENT, ELECT, END_SPEECH, RUN, SEEN, SELF_DESTRUCT, VOTE, WITHDRAW, Intent
from games.practice.bots import rare_acts, second_thoughts, targets
from games.practice.bots.mind import Mind

RUNS_WITH_NO_CLAIM = 0.15
# How sure a good bot must be that its target is a wolf.
TO_KILL, TO_KILL_WHEN_DYING, TO_DUEL = 0.6, 0.4, 0.7


def answer(mind: Mind, prompt: Prompt) -> Command:
    verb = prompt.verb
    draws = mind.chance(f"{mind.story.public.moment}{verb.key}")
    if verb is END_SPEECH:
        return _interruption(mind) or prompt.answer()
    if verb is RUN:
        return prompt.answer() if mind.plays_seer or draws.random() < RUNS_WITH_NO_CLAIM else prompt.decline()
    if verb is CONSENT:  # A bot concedes only along with a person in its pack.
        return prompt.answer() if mind.company.people.intersection(mind.pack) else prompt.decline()
    if verb is VOTE:
        return _ballot(mind, prompt)
    if verb is ELECT:
        return prompt.answer(targets.to_trust(mind, prompt.candidates)[:1] or prompt.candidates[:1])
    if verb is BADGE:
        heir = _heir(mind, prompt.candidates)
        return prompt.answer([heir]) if heir else prompt.decline()
    draft = rare_acts.with_best_option(mind, prompt, at_random(prompt, draws, pass_rate=0))
    if not prompt.candidates:
        return draft if verb is SEEN or prompt.options or _says_yes(mind, prompt) else prompt.decline()
    led = [seat for pick in mind.me.picks if pick.verb == verb.key for seat in pick.to if seat not in mind.bound]
    if prompt.joint and led:
        return prompt.answer([mode(led)])
    return _pick(mind, prompt, draft)


def _ballot(mind: Mind, prompt: Prompt) -> Command:
    """Votes as the bot promised, unless news has changed its mind since, or that seat is not a candidate."""
    if mind.wants_exile:
        return prompt.answer([mind.seat]) if mind.seat in prompt.candidates else prompt.decline()
    mind = mind.after_saying(second_thoughts.remarks(mind, prompt.candidates))
    if (promised := mind.story.vote_of(mind.seat)) and promised in prompt.candidates:
        return prompt.answer([promised])
    ranked = targets.to_exile(mind, prompt.candidates)
    return prompt.answer(ranked[:1]) if ranked else prompt.decline()


def _heir(mind: Mind, seats: tuple[int, ...]) -> int | None:
    """Who gets the badge. A seer killed at night keeps his 警徽流: his promised target gets it only if good."""
    story = mind.story
    if not mind.plays_seer:
        return next(iter(targets.to_trust(mind, seats)), None)
    checks = story.checks[mind.seat] | (mind.results if mind.is_seer else {})
    promised = story.promised_check(mind.seat) if story.died_unheard(mind.seat) else None
    is_doubted = checks.get(promised or 0, any(promised in pair for pair in mind.groups))
    if promised in seats and (promised in mind.wolves if mind.is_wolf else not is_doubted):
        return promised
    cleared = [seat for seat in seats if checks.get(seat) is False]
    return next(iter(targets.to_trust(mind, cleared)), None)


def _says_yes(mind: Mind, prompt: Prompt) -> bool:
    if not prompt.may_pass:
        return True
    if is_wanted := rare_acts.WANTED.get(prompt.verb):
        return is_wanted(mind, prompt)
    if prompt.verb.intent is not Intent.HELP:
        return mind.chance(prompt.key).random() < 0.4
    helped = dict(prompt.ask.args).get("seat")  # Such as the pack's victim, or the target of a poison to veto.
    return helped is None or helped in mind.friends or (not mind.is_wolf and mind.belief.wolf[helped] < 0.5)


def _pick(mind: Mind, prompt: Prompt, draft: Command) -> Command:
    intent, public = prompt.verb.intent, mind.story.public
    if prompt.verb is MARK:
        marked = _marked(mind)
        return prompt.answer([min((*draft.to, *prompt.candidates), key=lambda seat: seat in marked)])
    if prompt.may_pass and rare_acts.is_blind(mind, prompt):
        return prompt.decline()
    if prompt.verb in rare_acts.AIMS:
        return rare_acts.answer(mind, prompt)
    if intent is Intent.NEUTRAL:
        return draft
    if intent is Intent.STUDY:
        ranked = targets.to_check(mind, prompt.candidates)
    elif prompt.verb is GUARD and public.round == 1 and prompt.may_pass and mind.story.cards[Witch.key]:
        return prompt.decline()  # The witch will save tonight, and a seat that gets both would die.
    elif intent is Intent.HELP:
        ranked = targets.to_protect(mind, prompt.candidates, prompt.verb.key)
    else:
        ranked = targets.to_strike(mind, prompt.candidates)
        is_dying = not public.dark or mind.victims.get(public.round) == mind.seat
        is_unsure = not (mind.is_wolf or mind.is_third_party) and mind.belief.wolf[ranked[0]] < (
            TO_KILL_WHEN_DYING if is_dying else TO_KILL
        )
        hits_a_friend = not mind.friends.isdisjoint(ranked[: max(1, len(draft.to))])
        if prompt.may_pass and not prompt.decoy and (is_unsure or hits_a_friend):
            return prompt.decline()
    return draft._replace(to=tuple(ranked[: len(draft.to)]))


def _interruption(mind: Mind) -> Command | None:
    """The interrupt, such as a self-destruct, that the bot uses in place of ending its speech, if any."""
    story = mind.story
    for prompt in mind.me.interrupts:
        ranked = targets.to_strike(mind, prompt.candidates)
        if prompt.verb is WITHDRAW:
            is_wanted = bool(story.seers) and not mind.plays_seer
        elif prompt.verb is CALL_HUNT:
            is_wanted = 2 * len({mind.seat, *_marked(mind)} & {*story.living}) > len(story.living) > 1
        elif mind.is_wolf:
            is_lost = 2 * story.votes_against(mind.seat) >= len(story.living) - 1
            is_wanted = (is_lost and bool(ranked)) or (prompt.verb is SELF_DESTRUCT and _owes_self_destruct(mind))
        else:
            is_wanted = bool(ranked) and mind.belief.wolf[ranked[0]] >= TO_DUEL
        if is_wanted and mind.bound.isdisjoint(ranked[: prompt.most]):
            return prompt.answer(ranked[: prompt.most])
    return None


def _marked(mind: Mind) -> set[int]:
    """Whom the bot has marked, by night and by its exile ballots. A bot that never marks has none."""
    by_night = set(mind.named(MARK))
    return by_night and by_night | {target for voter, target in mind.story.ballots if voter == mind.seat}


def _owes_self_destruct(mind: Mind) -> bool:
    """In a rehearsal, the last wolf to speak in the first debate self-destructs, so that the judge practises it."""
    story = mind.story
    if not mind.company.shows_self_destruct or any(event.is_a(events.BLAST) for event in story.public.log):
        return False
    to_come = set(mind.me.pack) - story.spoke_today - {mind.seat}
    is_debate = story.public.step in (StepName.SPEECH, StepName.CLOSING_SPEECH)
    return is_debate and len(mind.me.pack) > 1 and (not to_come or story.public.round > 1)
