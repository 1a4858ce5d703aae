"""The coach's tip: what a player with this card might do in this step. It shows only on the held card.

It is chosen from what its reader knows. Where no rule applies, the card keeps its own tip.
"""

from games.coach.intent_tips import INTENT_TIPS
from games.coach.lines import Situation
from games.coach.player import Player, Rule
from games.coach.verb_tips import VERB_TIPS
from games.engine.projection import Private
from games.engine.verbs import BADGE, CONSENT, ELECT, RUN, VERBS, VOTE, Intent
from games.engine.words import _

# The cards whose own tip is advice for one of their questions, with that question's verb.
OWN_TIP_ANSWERS = {
    "alchemist": "mist",
    "awakened_seer": "check",
    "awakened_witch": "enlist",
    "awakened_wolf_beauty": "bewitch",
    "awakened_wolf_king": "arm",
    "dancer": "dance",
    "dreamweaver": "dream",
    "eclipse_consort": "seal",
    "enchantress": "bewitch",
    "fire_wolf": "burn",
    "little_girl": "peek",
    "magician": "swap",
    "merchant": "gift",
    "nightmare": "fear",
    "order_prince": "overturn",
    "pufferfish": "burst",
    "raven_claw": "claw",
    "scent_phantom": "bind",
    "silencer": "silence",
    "stuttering_judge": "second_vote",
    "treasure_master": "take",
    "trickster": "trick",
    "warden": "pair",
    "wolf_sorcerer": "swap",
}

# The first that applies is shown.
TIPS = (
    # The night, and the pauses by day.
    Rule(
        lambda he: he.has_decoy and he.now.public.dark,
        _("This question is only cover. Give any answer: it changes nothing."),
    ),
    Rule(
        lambda he: he.has_decoy and he.me.prompt and (he.me.prompt.candidates or he.me.prompt.options),
        _("You have no power to use now. Tap “Pass”, and confirm."),
    ),
    Rule(lambda he: he.has_decoy, _("You have no power to use now. Tap “No”, and confirm.")),
    Rule(
        lambda he: he.aims_to(Intent.HARM) and he.may_pick(he.partners),
        _("Pick somebody who stands in your way, and never your partner."),
    ),
    *VERB_TIPS,
    *INTENT_TIPS,
    # Conceding.
    Rule(
        lambda he: he.is_asked(CONSENT),
        _("Only the wolves' answers count, and nobody sees yours. Unless you mean to give up, tap “No”."),
    ),
    # The sheriff.
    Rule(lambda he: he.is_asked(RUN) and he.is_seer, _("Run for sheriff, and use your speech to say what you saw.")),
    Rule(lambda he: he.is_asked(RUN), _("In a first game it is easiest to stay out, listen, and then vote.")),
    Rule(lambda he: he.is_asked(ELECT) and he.is_good, _("Vote for the candidate you believe most.")),
    Rule(lambda he: he.is_asked(BADGE), _("Make a sheriff of whoever will help your side most.")),
    # Speeches.
    Rule(
        lambda he: he.says_last_words and he.is_wolf and he.is_exposed,
        _("Everyone knows that you are a wolf. You need say nothing more."),
    ),
    Rule(
        lambda he: he.says_last_words and he.is_wolf and he.left_like_anyone,
        _("Your card stays hidden, so speak as a good player to the end."),
    ),
    Rule(
        lambda he: he.says_last_words and he.is_good,
        _("Say what your card is, all that you know, and whom you suspect."),
    ),
    Rule(
        lambda he: he.is_to_speak and he.is_seer,
        _("Say that you are the seer, whom you checked, and what you saw."),
    ),
    Rule(
        lambda he: he.listens and he.is_seer and he.has_double,
        _("Another player may honestly think they are the seer. Either of you may be wrong."),
    ),
    Rule(lambda he: he.listens and he.is_seer, _("You are the only seer. Anyone else who says so is lying.")),
    Rule(
        lambda he: he.is_to_speak and he.is_good and he.holds("witch", "hunter", "guard") and not he.is_exposed,
        _("Just say that you are good. Name your card only if the vote turns on you."),
    ),
    Rule(
        lambda he: he.is_to_speak and he.is_wolf and not he.is_exposed and he.has_on_board("villager"),
        _("Say that you are a villager, and name somebody you suspect."),
    ),
    # The vote.
    Rule(
        lambda he: he.is_asked(VOTE) and he.may_pick(he.partners),
        _("If your partner goes out, so do you. Vote for somebody else."),
    ),
    Rule(
        lambda he: he.is_asked(VOTE) and he.is_seer and he.may_pick(he.wolves_found),
        _("You have found a wolf who is still in. Vote for them."),
    ),
    Rule(lambda he: he.is_asked(VOTE) and he.is_good, _("Vote for whoever you suspect most. A guess will do.")),
    Rule(
        lambda he: he.is_asked(VOTE) and he.is_wolf and he.may_spare_teammates,
        _("Vote for somebody who is not a teammate, and whom others suspect too."),
    ),
    Rule(lambda he: he.is_asked(VOTE) and he.is_wolf, _("Vote as the others are likely to, so as not to stand out.")),
    Rule(
        lambda he: he.is_asked(VOTE),
        _("Before you vote, read again above how you win."),
    ),
)


def _own_tip_answers(he: Player) -> bool:
    verb = OWN_TIP_ANSWERS.get(he.me.card)
    return verb is not None and he.is_asked(VERBS[verb]) and not he.uses_gift and he.has_own_tip


def tip(now: Situation, me: Private) -> str:
    """Untranslated, and blank where the card's own tip will do."""
    player = Player(now, me)
    if _own_tip_answers(player):
        return ""
    return next((rule.text for rule in TIPS if rule.applies(player)), "")
