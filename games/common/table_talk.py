"""A speech as the sentences that a player would say, in the reader's language."""

from collections.abc import Iterator, Sequence

from django.utils.text import capfirst
from django.utils.translation import gettext, pgettext

from games.common import narration
from games.common.vocabulary import FINDERS, Act, Remark, Speech, Why
from games.engine.abilities import Team
from games.engine.roles import ROLES
from games.engine.roles.seer import Seer
from games.engine.step_names import StepName
from games.engine.words import _

# What a speaker tells of himself. These are clauses of one sentence.
FACTS = (Act.CLAIM, Act.GOOD_CHECK, Act.WOLF_CHECK, Act.SAVED)
NO_CARD = (_("I am on the good side"), _("I hold a good card"), _("there is no wolf in this seat"))
VILLAGER = (_("I am a plain villager"), _("I am only a villager, and know nothing from the night"))
OTHER_CARD = (_("I am the {card}"), _("my card is the {card}"))

# Where there are several wordings, speakers take them in turn.
CLAUSES = {
    Act.GOOD_CHECK: (_("I checked {seat}: good"), _("my check cleared {seat}")),
    Act.WOLF_CHECK: (_("I checked {seat}: a wolf"), _("my check found a wolf in {seat}")),
    Act.SAVED: (_("I saved {seat} from the wolves"), _("my antidote went to {seat}")),
    Act.SIDES_WITH: (_("I side with {seat}"), _("I believe {seat}")),
    Act.SUSPECTS: (_("I suspect {seat}"), _("I read {seat} as a wolf")),
    Act.TRUSTS: (_("I trust {seat}"), _("I will not vote for {seat} for now")),
    Act.WILL_VOTE: (_("I will vote for {seat}"), _("my vote goes to {seat}"), _("{seat} should go today")),
    Act.CHANGES_VOTE: (_("I change my vote to {seat}"),),
    Act.OWNS_UP: (_("yes, I am a wolf, and I leave the rest to my pack"), _("I am a wolf, and have nothing to add")),
    Act.VOTES_WITH: (_("I will vote as {seat} calls it"), _("my vote follows {seat}")),
}
# What is found without a check, of one seat and of several.
FINDINGS = {
    Act.GOOD_CHECK: (_("I have found that {seat} is good"), _("I have found no wolf among {seats}")),
    Act.WOLF_CHECK: (_("I have found that {seat} is a wolf"), _("I have found a wolf among {seats}")),
}
REASONS = {
    Why.ONLY_CLAIM: (_("nobody else has claimed to be the {card}"),),
    Why.CLEARED_ME: (_("{seat} got me right"),),
    Why.RIVAL_FRAMED_ME: (_("the other one called me a wolf, which I am not"),),
    Why.RIVAL_FRAMED_GOOD: (_("the other one called a known good player a wolf"),),
    Why.KILLED: (_("the wolves killed {seat} in the night"),),
    Why.SAVED: (_("the witch saved {seat}"),),
    Why.CLEARED: (_("the {card} has cleared {seat}"),),
    Why.SOUNDS_RIGHT: (
        _("{seat} is the more convincing {card}"),
        _("{seat} sounds like the real {card} to me"),
        _("{seat} argued it better"),
    ),
    Why.RECONSIDERED: (_("I have thought again, and I picked the wrong side"), _("I take back what I said earlier")),
    Why.RIVAL_FRAMED_GOD: (_("the other one's wolf has turned out to be a god"),),
    Why.BALLOT_ON_SEER: (_("{seat} voted against the {card}"),),
    Why.FAKE_SEER: (_("{seat} is the fake {card}"), _("a fake {card} cannot be left alive")),
    Why.MY_CHECK: (_("a wolf that I have checked goes first"),),
    Why.TOOK_MY_CARD: (_("{seat} is claiming my card"),),
    Why.CHECKED: (_("the {card} has named {seat} a wolf"),),
    Why.IN_PAIR: (_("{seat} was checked in a pair that has a wolf in it"),),
    Why.FOUND: (_("a wolf has been found where {seat} sits"),),
    Why.FRAMED_ME: (_("{seat} called me a wolf, and no real {card} would"),),
    Why.WRONG_SIDE: (_("{seat} backed the fake {card}"), _("{seat} is pushing for the wolves' {card}")),
    Why.BALLOT: (_("{seat} voted against a good player"),),
    Why.MAY_WIN_ALONE: (_("{seat} may be the third party, who must go before the last wolf"),),
    Why.SILENT: (_("{seat} has told us nothing"),),
    Why.ELIMINATION: (_("only {seats} can still be a wolf"),),
    Why.SOUNDS_WRONG: (_("I did not like what {seat} said"),),
    Why.HUNCH: (_("there is little to go on"),),
    Why.PROVEN_WOLF: (_("we all know now that {seat} is a wolf"),),
    Why.CHANGED_CARD: (_("{seat} has claimed two different cards"),),
    Why.CHANGED_STORY: (_("what {seat} reports now is not what we heard before"),),
    Why.TOO_MANY_CHECKS: (_("{seat} reports more checks than there have been nights for"),),
    Why.CARD_IS_TAKEN: (_("somebody else has shown the card that {seat} claims"),),
    Why.WRONG_CHECK: (_("a check that {seat} reported has turned out false"),),
    Why.LATE_CHECK: (_("the {card} whom I believe has just named {seat} a wolf"),),
    Why.OTHER_CLEARED: (_("{second} has just been vouched for"),),
    Why.OTHER_CLAIMED: (_("{second} has just claimed a card, and I believe it"),),
    Why.OTHER_PROVEN: (_("we all know now that {second} is good"),),
}


def sentences(speech: Speech) -> tuple[str, ...]:
    """One sentence for all the speaker's claims about himself, one for each opinion, and a judge's own lines."""
    facts = [_clause(remark, speech) for remark in speech.remarks if remark.act in FACTS]
    clauses = [*([pgettext("between clauses", "; ").join(facts)] if facts else []), *_opinions(speech)]
    worded = (str(capfirst(gettext("{clause}.").format(clause=clause))) for clause in clauses)
    return (*worded, *(remark.words for remark in speech.remarks if remark.act is Act.OWN_LINE))


def _opinions(speech: Speech) -> Iterator[str]:
    for remark in speech.remarks:
        if remark.act in (*FACTS, Act.OWN_LINE):
            continue
        clause = _clause(remark, speech)
        if remark.why:
            reason = _filled(REASONS[remark.why], remark, speech)
            clause = gettext("{reason}, so {clause}").format(reason=reason, clause=clause)
        yield clause


def _clause(remark: Remark, speech: Speech) -> str:
    return _filled(_wordings(remark, speech), remark, speech)


def _filled(wordings: Sequence[str], remark: Remark, speech: Speech) -> str:
    turn = speech.seat if speech.step == StepName.DISCUSSION else speech.moment
    first, second, *_rest = *map(narration.seat_name, remark.seats), "", ""
    return gettext(wordings[turn % len(wordings)]).format(
        seat=first,
        second=second,
        seats=narration.seat_names(sorted(remark.seats)),
        card=narration.role_name(remark.card or Seer.key),
    )


def _wordings(remark: Remark, speech: Speech) -> Sequence[str]:
    act, is_about_himself = remark.act, remark.seats == (speech.seat,)
    if act is Act.CLAIM:
        is_villager = remark.card and ROLES[remark.card].team is Team.VILLAGER and ROLES[remark.card].repeats
        return VILLAGER if is_villager else OTHER_CARD if remark.card else NO_CARD
    if act in FINDINGS and remark.card in FINDERS:
        of_one, of_several = FINDINGS[act]
        return (of_several if len(remark.seats) > 1 else of_one,)
    if act is Act.WOLF_CHECK and len(remark.seats) > 1:
        return (_("I checked {seats}: there is a wolf among them"),)
    if act is Act.SAVED and is_about_himself:
        return (_("I used my antidote on myself"),)
    if act is Act.BADGE_PLAN and len(remark.seats) > 1:
        return (_("I will check {seat} next and then {second}, and my badge will tell you the result"),)
    if act is Act.BADGE_PLAN:
        return (_("I will check {seat} next, and my badge will tell you the result"),)
    if act is Act.WAITS and is_about_himself:
        return (_("whoever claims my card gets my vote"),)
    if act is Act.WAITS and remark.seats:
        return (
            _("only {seat} has claimed to be the {card} so far, and I will wait for a rival before I choose"),
            _("I believe {seat} for now, and will think again if a second {card} turns up"),
        )
    if act is Act.WAITS:
        return (
            _("no {card} has spoken yet, so I will hear the rest before I vote"),
            _("I speak too early to know anything, and will go by the {card}'s check"),
            _("I have no suspect yet, and will listen to those after me"),
        )
    if act is Act.WILL_VOTE and speech.step == StepName.CLOSING_SPEECH:
        return (_("I call the vote on {seat}"),)
    if act is Act.SUSPECTS and speech.step == StepName.LAST_WORDS:
        return (_("vote {seat} out when I am gone"),)
    return CLAUSES[act]
