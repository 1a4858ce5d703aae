"""The public regions of a live game: the same for every phone and for the TV."""

from collections.abc import Callable, Hashable, Sequence
from functools import cached_property
from typing import NamedTuple, TypeVar

from django.utils.safestring import SafeString
from django.utils.translation import get_language, gettext

from games.common import narration, votes
from games.engine import events as kinds
from games.engine.events import Event
from games.engine.flow import eyes
from games.engine.projection import Public
from games.engine.step_names import StepName
from games.engine.verbs import SEEN
from games.engine.words import Line
from games.models import Match
from games.room import last_undo
from games.room.clocks import lost_time
from games.room.extra_lines import after_script
from games.room.loaded_room import Scene
from games.room.screens import ballots, clock_face
from games.room.screens.fragments import fragment
from games.room.screens.hours import sky
from games.room.screens.tiles import Tag, tile

T = TypeVar("T")

# These events have a place of their own on the screen, so the news leaves them out.
NOT_NEWS = (kinds.TALLY, kinds.DEBATE, kinds.NIGHTFALL, kinds.DAYBREAK)


def tally(event: Event) -> SafeString:
    return fragment("room/tally.html", rows=tuple(votes.worded_rows(event)))


class Beat(NamedTuple):
    """The silence in a script between one role closing its eyes and the next opening them."""

    until: int  # When the lines after the silence are due, as a server timestamp in milliseconds.


def _sentences_with_beat(match: Match, script: Sequence[Line]) -> list[str | Beat]:
    parts: list[str | Beat] = [narration.sentence(line) for line in script]
    if place := eyes.place_of_beat(script):
        parts.insert(place, Beat(round(match.step_started * 1000)))
    return parts


class Stage:
    """Renders the public regions of one state of a live game, once for all the viewers of one language."""

    def __init__(self, scene: Scene) -> None:
        self.room, self.match, self.public = scene.room, scene.match, scene.game.public
        self.scene, self.seats = scene, scene.seated
        self.names = {number: seat.name for number, seat in self.seats.items()}
        self.houses = {number: seat.house for number, seat in self.seats.items()}
        self._painted = scene.running.painted.setdefault(get_language(), {})

    def reuse(self, slot: Hashable, inputs: object, paint: Callable[[], T]) -> T:
        """A cache that outlives the request: calls `paint` only if `inputs` differ from the slot's last ones."""
        last: tuple[object, T] | None = self._painted.get(slot)
        if last is None or last[0] != inputs:
            last = self._painted[slot] = inputs, paint()
        return last[1]

    @cached_property
    def apart_from_speaker(self) -> Public:
        """The public view with its per-speech fields blanked, so that a new speaker does not invalidate `reuse`."""
        public = self.public
        if public.speaker is None:
            return public
        return public._replace(moment=0, at=None, speaker=None, upcoming=(), script=(), unattended=())

    @property
    def moment(self) -> str:
        return f"{self.match.stamp}.{self.public.moment}"

    def top(self, public: Public) -> SafeString:
        when = gettext("Before the game") if public.step is StepName.DEAL else narration.when(public.round, public.dark)
        return fragment(
            "room/top.html",
            when=when,
            sky=sky(public),
            title=narration.sentence(public.title),
            **clock_face.context(self.scene),
        )

    @property
    def time_back(self) -> tuple[str, ...]:
        """The explanation to show if this step's clock was extended to make up for lost time."""
        cause = self.match.time_back
        return (gettext(lost_time.EXPLANATIONS[cause]),) if cause else ()

    def script(self, public: Public) -> tuple[str | Beat, ...]:
        own = _sentences_with_beat(self.match, last_undo.script(self.match, public))
        return (*self.time_back, *own, *map(narration.sentence, after_script(self.scene, public)))

    @cached_property
    def unready(self) -> tuple[int, ...]:
        """At a deal with no judge, who has yet to say that he is ready. Every card is asked alike."""
        if self.public.step is not StepName.DEAL or not self.room.judge_plays:
            return ()
        return tuple(prompt.seat for prompt in self.scene.game.prompts() if prompt.verb is SEEN)

    @cached_property
    def tiles(self) -> list[SafeString]:
        """The public ring. After a vote each seat wears its ballot."""
        public = self.public
        speaker = public.speaker if public.step.is_speech else None
        inputs = public.seats, speaker, public.next_speaker, self.names, self.houses, self.fresh_tally, self.unready
        return self.reuse("tiles", inputs, lambda: self._tiles(speaker))

    def _tiles(self, speaker: int | None) -> list[SafeString]:
        tags = {self.public.next_speaker: Tag(gettext("Up next")), speaker: Tag(gettext("Speaking"))}
        are_few = 2 * len(self.unready) < len(self.seats)  # Until then, the card's button should be the one light.
        tags |= dict.fromkeys(self.unready, Tag(gettext("Not ready"), "lit" if are_few else "quiet"))
        tags |= ballots.tags(self.fresh_tally).items() if self.fresh_tally else ()
        return [
            tile(seat, self.names[number], self.houses[number], tags.get(number), speaking=number == speaker)
            for number, seat in enumerate(self.public.seats, 1)
        ]

    @cached_property
    def today(self) -> list[Event]:
        """The public events since the last nightfall or daybreak, newest first."""
        events = []
        for event in reversed(self.public.log):
            if event.is_a(kinds.NIGHTFALL, kinds.DAYBREAK):
                break
            events.append(event)
        return events

    @cached_property
    def news(self) -> SafeString:
        told = (event for event in self.today if not event.is_a(*NOT_NEWS) and event.line)
        # A notice of what the host did is shown only during the step in which she did it.
        latest = [event for event in told if not event.is_a(kinds.NOTICE) or event in self.public.news[-1:]][:2]
        urgent = self.time_back
        if not urgent and last_undo.led_to_this_step(self.match, self.public):
            # The text is the same for every undo, since even the kind of step undone can be a secret.
            urgent = (gettext("A step was taken back. Play goes on from here."),)
        if urgent:
            return fragment("room/news.html", lines=(*narration.tell(latest[:1]), *urgent), kind="urgent")
        if latest:
            kind = "urgent" if latest[0].is_a(kinds.NOTICE, kinds.CORRECTION, kinds.DEFERRED) else ""
            return fragment("room/news.html", lines=tuple(narration.tell(reversed(latest))), kind=kind)
        return fragment("room/news.html", lines=tuple(map(narration.sentence, self.public.script[-1:])), kind="dim")

    @cached_property
    def fresh_tally(self) -> Event | None:
        """The latest vote, until the night is announced, or a debate or another vote begins."""
        event = next((event for event in self.today if event.is_a(kinds.TALLY, kinds.DEBATE, kinds.DAWN)), None)
        return event if event and event.is_a(kinds.TALLY) and event.data["ballots"] and not self.public.sealed else None

    @cached_property
    def last_tally(self) -> SafeString | None:
        """The latest vote's ballots, shown until a debate or another vote begins."""
        event = next((event for event in self.today if event.is_a(kinds.TALLY, kinds.DEBATE)), None)
        is_shown = event and event.is_a(kinds.TALLY) and event.data["ballots"] and not self.public.sealed
        return tally(event) if event and is_shown else None

    @cached_property
    def host_lines(self) -> SafeString:
        """The script for a host to read aloud if her phone cannot speak it."""
        return fragment("room/host_lines.html", lines=self.script(self.public))
