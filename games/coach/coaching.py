"""The coach's line: what a step is for, and what a player with this card usually does in it.

The line is built from the public view and the player's private view only, so it cannot leak a secret.
"""

from enum import Enum, auto

from django.utils.translation import gettext

from games.engine.presets import BASE_CARDS
from games.engine.projection import Private, Public
from games.engine.roles import ROLES
from games.engine.roles.shared import CHECK, GUARD, POISON, SHOOT
from games.engine.roles.witch import SAVE
from games.engine.step_names import StepName
from games.engine.verbs import END_SPEECH, KILL, Intent
from games.engine.words import _


class Character(Enum):
    """The kinds of role that get different advice."""

    SEER = auto()
    WITCH = auto()
    WOLF = auto()
    OTHER = auto()


class Occasion(Enum):
    SIGN_UP = auto()
    SPEAKING = auto()
    LISTENING = auto()
    ELECTING = auto()
    VOTING = auto()
    LAST_WORDS = auto()
    BADGE = auto()


# For each occasion: its purpose, and the advice by character. `Character.OTHER` is the fallback.
ADVICE = {
    Occasion.SIGN_UP: (
        _("The sheriff's vote counts one and a half."),
        {
            Character.SEER: _("The seer always runs, to report the check and win the badge."),
            Character.WOLF: _("One wolf usually runs as a fake seer. The rest stay out and vote for that wolf."),
            Character.OTHER: _("Most players stay out, since only they can vote for the seer they believe."),
        },
    ),
    Occasion.SPEAKING: (
        _("Tap “Say something”."),
        {
            Character.SEER: _("Claim your card, give every check, and name your vote."),
            Character.WITCH: _("If you have saved somebody, say whom: that player is very likely good."),
            Character.WOLF: _("Fake a check or side with a seer, and keep to your story."),
            Character.OTHER: _("Say which seer you believe, and whom you will vote for."),
        },
    ),
    Occasion.LISTENING: (
        _("Speeches are the evidence."),
        {
            Character.SEER: _("Anyone else who claims your card is a wolf. Note who backs that claim."),
            Character.WOLF: _("Listen for the gods, and for a good player whom the table doubts."),
            Character.OTHER: _("Of two seers, one is a wolf. Note each check, and who sides with whom."),
        },
    ),
    Occasion.ELECTING: (
        _("This vote gives out the badge, and everyone sees it."),
        {
            Character.WOLF: _("Back your fake seer, or the real one to look good."),
            Character.OTHER: _("Give it to the seer you believe."),
        },
    ),
    Occasion.VOTING: (
        _("The seat with the most votes leaves the game."),
        {
            Character.SEER: _("Vote for your rival, or for a wolf that you have checked."),
            Character.WOLF: _("Join the largest vote against a good player, if that fits what you said."),
            Character.OTHER: _("Vote with the seer you believe. History has all that was said."),
        },
    ),
    Occasion.LAST_WORDS: (
        _("This is your last speech."),
        {
            Character.WOLF: _("Keep up your story, and give no partner away."),
            Character.OTHER: _("Tell your card, all that you know, and whom you suspect."),
        },
    ),
    Occasion.BADGE: (
        _("You choose the next sheriff."),
        {
            Character.SEER: _("Pass the badge to a seat that you have checked as good, as you promised."),
            Character.WOLF: _("A partner would get the extra half vote, and the table's suspicion too."),
            Character.OTHER: _("Pass it to whomever you trust most."),
        },
    ),
}
OCCASIONS = {
    StepName.RUN: Occasion.SIGN_UP,
    StepName.ELECT: Occasion.ELECTING,
    StepName.VOTE: Occasion.VOTING,
    StepName.BADGE: Occasion.BADGE,
    StepName.LAST_WORDS: Occasion.LAST_WORDS,
    StepName.DISCUSSION: Occasion.SPEAKING,
}
STEPS = {
    StepName.DEAL: _("Hold the button below to see your card. Nothing here has a clock, so take your time."),
    StepName.NIGHT: _("Roles act in secret at night. Hold your card to see anything that you have learnt."),
    StepName.DAWN: _("The night's deaths are announced, but not their causes or their cards."),
    StepName.ORDER: _("The sheriff chooses who speaks first. Let the players you doubt speak early."),
    StepName.LAST_CALL: _("Candidates can still withdraw under “Ability”. Most do, unless they claim the seer."),
    StepName.COUNT: _("Ballots are public. Who voted together tells more than what they said."),
}
VERBS = {
    KILL: _("The pack kills one player, and follows your pick. Wolves usually go for the seer first, then the witch."),
    CHECK: _("You learn whether one player is a wolf. Check somebody whom you cannot read, then hold your card."),
    SAVE: _("You have one antidote. Most witches use it on the first night, which also shows them a good player."),
    POISON: _("You have one poison. Keep it until you are sure of a wolf, such as a fake seer."),
    GUARD: _("You shield one player from the wolves. Cover the seer once you know who that is."),
    SHOOT: _("You may take one player with you. Shoot an enemy you are fairly sure of, or hold your fire."),
}
INTENTS = {
    Intent.HARM: _("This ability hurts its target. Use it on somebody you are fairly sure is an enemy."),
    Intent.HELP: _("This ability helps its target. Use it on whoever matters most to your side."),
    Intent.STUDY: _("This ability tells you something. Use it where you are least sure."),
    Intent.NEUTRAL: _("This choice belongs to your card. Hold your card to read what it does."),
}


def line(public: Public, me: Private) -> str:
    occasion = _occasion(public, me)
    if occasion is None:
        return gettext(_plain_line(public, me))
    purpose, advice = ADVICE[occasion]
    return gettext("{purpose} {advice}").format(
        purpose=gettext(purpose), advice=gettext(advice.get(_part(me), advice[Character.OTHER]))
    )


def _occasion(public: Public, me: Private) -> Occasion | None:
    is_alive = public.seats[me.seat - 1].alive
    if public.step in OCCASIONS and (me.prompt or (is_alive and public.step is StepName.DISCUSSION)):
        return OCCASIONS[public.step]
    if me.prompt and me.prompt.verb is END_SPEECH:
        return Occasion.SPEAKING
    return Occasion.LISTENING if public.speaker and is_alive and not (me.prompt or public.step.is_pause) else None


def _plain_line(public: Public, me: Private) -> str:
    prompt = me.prompt
    if prompt and prompt.decoy:
        return _("Everyone is asked something here, so that nobody can tell who has a real choice. Yours is not one.")
    if prompt and (public.dark or public.step not in STEPS):
        # A newer role may share a verb with a base role and not its rules, as the awakened witch's poison does.
        is_usual = prompt.verb in VERBS and (prompt.verb is KILL or me.card in BASE_CARDS)
        return VERBS[prompt.verb] if is_usual else INTENTS[prompt.verb.intent]
    if not public.seats[me.seat - 1].alive:
        return _("You are out, but you still win if your side does. Watch whether your guesses were right.")
    if public.step.is_pause:
        return _("The game pauses whoever is leaving, so that the pause does not give away a hunter.")
    return STEPS.get(public.step, _("Others are choosing. Their choice will be shown to everyone."))


def _part(me: Private) -> Character:
    role = ROLES[me.card]
    if (me.team or role.team).is_wolf:
        return Character.WOLF
    return {CHECK: Character.SEER, POISON: Character.WITCH}.get(role.teaches or KILL, Character.OTHER)
