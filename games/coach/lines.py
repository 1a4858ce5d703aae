"""The coach's open line: what this step is for.

A neighbour can read it, so it is chosen from a `Situation`, which holds no card and no private view. A line that uses
one of the words in `words.py` explains it, since the page then adds no note on that word.
"""

from collections.abc import Callable
from typing import NamedTuple

from games.engine import events
from games.engine.abilities import Role
from games.engine.flow.speeches import interrupts_of
from games.engine.house_rules import HouseRules
from games.engine.projection import Public, SeatView
from games.engine.step_names import StepName
from games.engine.verbs import SELF_DESTRUCT
from games.engine.words import _


class Situation(NamedTuple):
    """What the whole table knows of the game and of one seat's place in it."""

    public: Public
    seat: int
    board: tuple[type[Role], ...]  # Each kind of card once, spares included.
    rules: HouseRules
    has_judge: bool = False
    has_bots: bool = False
    is_solo: bool = False
    is_timed: bool = False  # This step will close when its clock runs out.

    @property
    def own(self) -> SeatView:
        return self.public.seats[self.seat - 1]

    def at(self, *steps: StepName) -> bool:
        return self.public.step in steps

    @property
    def is_about_him(self) -> bool:
        return self.public.speaker == self.seat

    @property
    def is_about_a_hidden_card(self) -> bool:
        return self.public.speaker is not None and self.public.seats[self.public.speaker - 1].card is None

    @property
    def speaks(self) -> bool:
        """Whether he may talk now, in his turn or in an open discussion."""
        is_his_turn = self.is_about_him and self.public.step.is_speech
        return (is_his_turn or (self.at(StepName.DISCUSSION) and self.own.alive)) and not self.own.silenced

    @property
    def fell_in_a_later_night(self) -> bool:
        """Whether today's dawn named him, and it is past the first."""
        dawns = (event for event in self.public.log if event.is_a(events.DAWN) and event.round == self.public.round)
        return self.public.round > 1 and any(self.seat in dawn.data["seats"] for dawn in dawns)

    @property
    def closes_eyes(self) -> bool:
        return bool(self.public.dark and self.rules["night"] == "in_turn")

    @property
    def lists_self_destruct(self) -> bool:
        """Whether his Ability button is there, with a self-destruct under it."""
        window = self.public.window
        listed = (act for act in interrupts_of(self.board) if window in act.windows) if window else ()
        return self.own.alive and any(act.verb is SELF_DESTRUCT for act in listed)


class Rule(NamedTuple):
    applies: Callable[[Situation], object]
    text: str


# The first that applies is shown.
LINES = (
    Rule(
        lambda now: now.at(StepName.DEAL) and now.rules["sheriff"] and now.rules["sheriff_votes"] != 2,
        _("On day 1 you elect a sheriff, whose vote counts 1.5."),
    ),
    Rule(lambda now: now.at(StepName.DEAL), _("Your card says how you win. Show it to nobody.")),
    # Steps that may be his although he is out.
    Rule(
        lambda now: now.speaks and now.has_bots,
        _("Bots hear only what you enter under “Say something”. Your card has a tip."),
    ),
    Rule(
        lambda now: now.speaks and now.at(StepName.LAST_WORDS),
        _("Last words are your final speech. Hold your card for a tip."),
    ),
    Rule(
        lambda now: now.public.step.is_pause and (now.is_about_him or (now.own.alive and not now.public.speaker)),
        _("Any card is asked this, so it gives none away. Just answer the question."),
    ),
    Rule(
        lambda now: now.at(StepName.BADGE) and (now.is_about_him or now.own.alive),
        _("Whoever gets the badge is the new sheriff. If it is torn, there is none."),
    ),
    Rule(
        lambda now: not now.own.alive and now.closes_eyes,
        _("You are out. Stay quiet at night, and give nobody a sign."),
    ),
    Rule(
        lambda now: not now.own.alive and not now.is_about_him and now.fell_in_a_later_night,
        _("After night 1, whoever goes out at night makes no speech. Watch, and give no hints."),
    ),
    Rule(
        lambda now: not now.own.alive and not now.is_about_him,
        _("Once out, you have no vote. Watch, and give no hints."),
    ),
    # The night.
    Rule(
        lambda now: now.closes_eyes and now.has_judge,
        _("Keep your eyes shut until the judge calls your card. Answer by a sign, or here."),
    ),
    Rule(lambda now: now.closes_eyes, _("Keep your eyes shut until your card is called. Then answer here.")),
    Rule(
        lambda now: now.public.dark and now.public.round == 2 and now.is_timed,
        _("From tonight the clock at the top runs, and will not wait. Answer every question."),
    ),
    Rule(
        lambda now: now.public.dark,
        _("All tap, to hide who really acts. Suspect anybody you like."),
    ),
    Rule(lambda now: now.at(StepName.DAWN), _("You are about to hear if anyone went out last night, but not how.")),
    Rule(
        lambda now: now.at(StepName.CONSENT),
        _("To concede is to give up. All answer, so that nobody can tell who the wolves are."),
    ),
    # The election.
    Rule(
        lambda now: now.at(StepName.RUN, StepName.ELECT) and now.rules["sheriff_votes"] == 2,
        _("You are electing a sheriff, whose vote will count twice."),
    ),
    Rule(
        lambda now: now.at(StepName.RUN),
        _("A sheriff's vote counts 1.5. Run, and you make a speech. Stay out, and you help to choose."),
    ),
    Rule(
        lambda now: now.at(StepName.LAST_CALL) and now.own.candidate,
        _("To withdraw from the election, tap “Ability”. To stay in, just wait."),
    ),
    Rule(lambda now: now.at(StepName.LAST_CALL), _("Candidates have a last chance to withdraw from the election.")),
    Rule(
        lambda now: now.at(StepName.ELECT), _("Whoever gets the most votes is sheriff, and has 1.5 votes from then on.")
    ),
    Rule(lambda now: now.at(StepName.ORDER), _("The sheriff chooses which way the speeches go, and speaks last.")),
    # Speeches.
    Rule(
        lambda now: now.at(StepName.DISCUSSION) and now.speaks and now.lists_self_destruct,
        _("Say whom you suspect. Under “Ability” a wolf can self-destruct: own up, leave and end the day."),
    ),
    Rule(
        lambda now: now.at(StepName.DISCUSSION) and now.speaks,
        _("There are no turns. Say whom you suspect, and why."),
    ),
    Rule(lambda now: now.speaks, _("Hold your card for a tip of your own.")),
    Rule(
        lambda now: now.own.silenced and (now.is_about_him or now.at(StepName.DISCUSSION)),
        _("You are silenced today. Point and nod, but say nothing."),
    ),
    Rule(
        lambda now: now.at(StepName.CAMPAIGN),
        _("Those who run for sheriff speak in turn. Whom do you believe?"),
    ),
    Rule(
        lambda now: now.at(StepName.CAMPAIGN_TIE, StepName.TIE_SPEECH),
        _("The vote was tied. The tied speak again before a second vote."),
    ),
    Rule(
        lambda now: now.at(StepName.LAST_WORDS),
        _("Last words are a leaving player's final speech. They may be lies."),
    ),
    Rule(
        # Day 1 has enough that is new, and one speech is long enough to read this.
        lambda now: (
            now.at(StepName.SPEECH) and now.lists_self_destruct and now.public.round > 1 and not now.public.upcoming
        ),
        _("You need not tap “Ability”. With it a wolf can self-destruct: own up, leave and end the day."),
    ),
    Rule(lambda now: now.public.step.is_speech, _("Wolves lie. Listen for what does not add up.")),
    # The vote.
    Rule(
        lambda now: now.at(StepName.VOTE),
        _("This vote picks whom to exile: to put out of the game. Every ballot will be shown."),
    ),
    Rule(lambda now: now.at(StepName.COUNT), _("See who voted together, and who voted against their own words.")),
    Rule(
        lambda now: now.public.step.is_pause and now.is_about_a_hidden_card and not now.rules["reveal_on_death"],
        _("Going out shows nobody's card. Some cards can act now, so just wait."),
    ),
    Rule(lambda now: now.public.step.is_pause, _("Some cards can act now. You have nothing to tap, so just wait.")),
)


def line(now: Situation) -> str:
    """Untranslated, and blank in a step that needs no word."""
    return next((rule.text for rule in LINES if rule.applies(now)), "")
