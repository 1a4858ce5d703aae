"""The middle of a phone: one picture and one headline, which say at a glance what is happening."""

from itertools import takewhile
from typing import NamedTuple

from django.utils.safestring import SafeString
from django.utils.translation import gettext

from games.common import narration
from games.engine import events
from games.engine.events import Event
from games.engine.projection import Private, Public
from games.engine.step_names import StepName
from games.engine.words import _, say
from games.room.screens import awaited, ballots
from games.room.screens.fragments import fragment
from games.room.screens.hours import Sky, sky
from games.room.screens.stage import Stage, tally

SPEECHES = {StepName.LAST_WORDS: _("{seat}: last words"), StepName.CAMPAIGN: _("{seat} campaigns")}
VOTES = {StepName.RUN: _("Who runs?"), StepName.ELECT: _("Who is sheriff?"), StepName.VOTE: _("Who goes out?")}
PASSING = (events.NIGHTFALL, events.DAYBREAK, events.DAWN, events.ELECTED, events.EXILE, events.BLAST, events.PLAY_ON)


class Moment(NamedTuple):
    headline: str
    sky: Sky
    line: str = ""
    seat: int | None = None  # Whose house stands on the hill.
    scene: str = ""  # How phone.css arranges the stage.

    def html(self, stage: Stage) -> SafeString:
        if self.seat is None:
            return fragment("room/moment.html", moment=self)
        is_out = not stage.public.seats[self.seat - 1].alive
        return fragment("room/moment.html", moment=self, house=stage.houses[self.seat], is_out=is_out)


def is_veiled(public: Public) -> bool:
    """Whether this step's prompts may be decoys, so that real ones and decoys must look alike."""
    return public.dark or public.step.is_pause or public.step is StepName.CONSENT


def for_table(stage: Stage) -> SafeString:
    """The moment as it is for whoever has no part in it."""
    if (wait := awaited.of(stage)) and (stage.match.paused or not shown_vote(stage)):
        moment = _public_moment(stage)
        scene = "" if stage.match.paused else moment.scene
        return moment._replace(headline=wait.headline or moment.headline, line=wait.line, scene=scene).html(stage)
    if vote := shown_vote(stage):
        sequels = list(takewhile(lambda event: event is not vote, stage.today))
        return fragment("room/ballots.html", hubs=ballots.hubs(vote, sequels, stage.names), tally=tally(vote))
    return _public_moment(stage).html(stage)


def for_player(stage: Stage, me: Private) -> Moment | None:
    """The moment as it is for this player, if that differs from the table's."""
    public, prompt = stage.public, me.prompt
    is_out = not public.seats[me.seat - 1].alive
    if stage.match.paused and stage.room.judge_plays and (prompt is None or public.step.is_speech):
        return None
    if public.speaker == me.seat and public.step.is_speech:
        if is_out:
            return Moment(gettext("You are out"), Sky("gold"), gettext("Say your last words"), me.seat)
        return Moment(gettext("Your turn"), Sky("gold"), seat=me.seat)
    if has_just_left(public, me.seat):
        return Moment(gettext("You are out"), Sky(sky(public).hour), _how_he_left(public, me), me.seat, "hushed")
    if prompt and public.dark:
        return Moment(gettext("Pick someone") if prompt.most else gettext("Give an answer"), sky(public))
    if prompt and public.step.is_pause:
        return Moment(gettext("Any ability?"), sky(public), seat=public.speaker)
    if prompt and public.step is StepName.BADGE:
        return Moment(gettext("Pass the badge"), sky(public), seat=me.seat)
    if prompt and public.step is StepName.ORDER:
        return Moment(gettext("Who starts?"), sky(public))
    if prompt and public.step in VOTES:
        return Moment(gettext(VOTES[public.step]), sky(public))
    return None


def has_just_left(public: Public, seat: int) -> bool:
    """Whether he is out, and this step is about him or began with news of him."""
    if public.seats[seat - 1].alive or public.dark:
        return False
    return public.speaker == seat or bool(_news_of(public, seat))


def _news_of(public: Public, seat: int) -> list[Event]:
    def names_him(event: Event) -> bool:
        data = event.data
        return seat in (data.get("seat"), data.get("by"), *data.get("seats", ()), *data.get("to", ()))

    return list(filter(names_him, public.news))


def _how_he_left(public: Public, me: Private) -> str:
    """Only what the table was told, so a death at night has no cause. A question with options needs the line's room."""
    news = _news_of(public, me.seat)
    if me.prompt and public.step is StepName.BADGE:
        return narration.sentence(me.prompt.ask)
    if me.prompt and me.prompt.options:
        return ""
    if any(event.is_a(events.DAWN) for event in news):
        return gettext("You fell last night")
    return next(iter(narration.tell(news)), "")


def shown_vote(stage: Stage) -> Event | None:
    """The vote whose ballots fill the stage: until something else happens, or a speech that did not begin with it."""
    public, vote = stage.public, stage.fresh_tally
    if vote is None or (public.step.is_speech and vote not in public.news) or public.step is StepName.BADGE:
        return None
    since = takewhile(lambda event: event is not vote, stage.today)
    return vote if all(event.is_a(*ballots.SEQUELS) for event in since) else None


def _public_moment(stage: Stage) -> Moment:
    public, above = stage.public, sky(stage.public)
    step, seat = public.step, public.speaker
    if step is StepName.DEAL:
        return Moment(gettext("Cards are dealt"), above, scene="hushed")
    if public.dark:
        return Moment(gettext("All is dark"), above, scene="hushed")
    if seat and step.is_speech:
        return Moment(who_speaks(step, seat), above, stage.names[seat], seat, "speech")
    if (dawn := next((event for event in public.news if event.is_a(events.DAWN)), None)) and not public.sealed:
        return _dawn(stage, dawn)
    if seat:
        is_badge = step is StepName.BADGE
        headline = _("{seat} is out") if not public.seats[seat - 1].alive else _("Waiting for {seat}")
        line = _("{name} is passing the badge") if is_badge else _("{name} may have an ability to use")
        return Moment(_about(headline, seat), above, gettext(line).format(name=stage.names[seat]), seat)
    if step in VOTES:
        return Moment(gettext(VOTES[step]), above, gettext("Shown once all are in"))
    if step is StepName.DAWN:
        return Moment(gettext("Day breaks"), above, gettext("The night's news comes next"), scene="hushed")
    if step is StepName.ORDER:
        sheriff = next((stage.names[one.seat] for one in public.seats if one.sheriff), gettext("Sheriff"))
        return Moment(gettext("Who starts?"), above, gettext("{name} picks the direction").format(name=sheriff))
    return Moment(narration.sentence(public.title), above, scene="speech" if step is StepName.DISCUSSION else "")


def who_speaks(step: StepName, seat: int) -> str:
    return _about(SPEECHES.get(step, _("{seat} speaks")), seat)


def _about(text: str, seat: int) -> str:
    return narration.sentence(say(text, seat=seat))


def _dawn(stage: Stage, event: Event) -> Moment:
    seats = event.data["seats"]
    if not seats:
        return Moment(gettext("A quiet night"), Sky("dawn", "village"), gettext("Nobody is out"))
    people = narration.listing(stage.names[seat] for seat in seats)
    headline = _about(_("{seat} is out"), seats[0]) if len(seats) == 1 else gettext("{n} are out").format(n=len(seats))
    return Moment(headline, Sky("dawn"), gettext("Last night: {names}").format(names=people), seats[0])


def passing(stage: Stage) -> SafeString:
    """What the table was just told, for a few seconds, if the step that follows has a headline of its own."""
    public = stage.public
    event = next((event for event in reversed(public.news) if event.is_a(*PASSING)), None)
    is_upstaged = public.dark or public.sealed or public.step.is_speech
    if event is None or not is_upstaged or shown_vote(stage):
        return SafeString()
    [line] = narration.tell([event])
    if event.is_a(events.NIGHTFALL):
        return fragment("room/flash.html", headline=gettext("Night falls"), line=narration.when(public.round, True))
    headline = gettext("Day breaks") if event.is_a(events.DAYBREAK, events.DAWN) else ""
    return fragment("room/flash.html", headline=headline, line=line)
