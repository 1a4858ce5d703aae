"""One step of a replay in the reader's language: its rows of text, and what is drawn between and on the seats."""

from collections.abc import Collection, Iterator
from itertools import cycle
from typing import NamedTuple

from django.utils.text import capfirst
from django.utils.translation import gettext, pgettext

from games.common import board_guide, narration, pictures, table_talk, votes
from games.common.vocabulary import Act, Remark, Speech
from games.debrief import claims
from games.debrief.debrief import Debrief
from games.engine import events as kinds
from games.engine.events import Event
from games.engine.roles import ROLES
from games.engine.verbs import PUPPET, Intent
from games.engine.words import _
from games.replay.deeds import Deed
from games.replay.steps import Kind, Step
from games.room.screens.tiles import Tag, camp

MOST_VOTE_ROWS = 4  # The arrows carry the other counts.
# An arrow's tone is its colour in replay.css. An act's comes from its verb, and a vote's from its rank in the tally.
TONES = {Intent.HARM: "violet", Intent.HELP: "green", Intent.STUDY: "dotted", Intent.NEUTRAL: "amber"}
RANKS = ("amber", "blue", "green", "violet", "red")
CAMPS = {"wolf": _("The wolves"), "god": _("The gods"), "villager": _("The villagers"), "other": _("The others")}
# The label and tone of the arrow that a claim draws.
CLAIM_ARROWS = {
    Act.GOOD_CHECK: (_("“good”"), "dotted"),
    Act.WOLF_CHECK: (_("“a wolf”"), "violet"),
    Act.SAVED: (_("“saved”"), "green"),
}


class Arrow(NamedTuple):
    """Lines from the sources meet at a label, and go on to the targets. With no target, they end at the label."""

    sources: tuple[int, ...]
    targets: tuple[int, ...]
    label: str
    tone: str


class Saying(NamedTuple):
    text: str
    truth: str = ""
    is_lie: bool = False


class Row(NamedTuple):
    text: str
    note: str = ""
    face: pictures.Face | None = None
    camp: str = ""
    tone: str = ""  # That of its arrow.
    sayings: tuple[Saying, ...] = ()


class Telling:
    """While any card is face down, a step tells only what the table saw during the game."""

    def __init__(self, debrief: Debrief, step: Step, face_down: Collection[int]) -> None:
        self.debrief, self.step, self.face_down = debrief, step, face_down
        self.subtitle = ""
        self.rows: list[Row] = []
        self.arrows: list[Arrow] = []
        is_in_play = not face_down and step.kind not in (Kind.DEAL, Kind.RESULT)
        puppets = (seat for seat, person in debrief.people.items() if person.is_puppet and is_in_play)
        self.tags = dict.fromkeys(puppets, Tag(gettext(PUPPET.label), "lit"))
        self.tags |= dict.fromkeys(step.standing.candidates, Tag(gettext("Running")))
        if step.kind is Kind.DEAL:
            self._tell_deal()
        if step.tally:
            self._tell_vote(step.tally)
        for deed in step.deeds:
            self._tell_deed(deed)
        for speech in step.speeches:
            self._tell_claims(speech)
        self._tell_sides()
        self.outcome = tuple(self._outcome())

    def _card(self, seat: int) -> str:
        return narration.role_name(self.step.standing.cards[seat - 1])

    def row(self, seat: int | None, text: str, note: str = "", tone: str = "") -> Row:
        """A row with this seat's picture, if its card is up."""
        if seat is None or seat in self.face_down:
            return Row(text, note, tone=tone)
        key = self.step.standing.cards[seat - 1]
        return Row(text, note, pictures.face(key), camp(ROLES[key].team), tone)

    def _sentence(self, event: Event) -> str:
        """The event's own sentence, with a name for each seat. An actor whose card is up goes by that card."""
        assert event.line is not None

        def call(field: str, seat: int) -> str:
            return self._card(seat) if field == "by" and not self.face_down else self.debrief.named([seat])

        return self.debrief.with_names(event.line, call)

    def _tell_deal(self) -> None:
        match = self.debrief.match
        self.subtitle = board_guide.board_name(match)
        if self.face_down:  # Any spare cards are counted too, or the count would tell which they are.
            unseen = [*(match.cards[seat - 1] for seat in self.face_down), *match.spares]
            counts = (f"{narration.role_name(card.key)}×{n}" for card, n in board_guide.card_counts(unseen))
            self.rows.append(Row(gettext("Still face down"), narration.listing(counts)))
            return
        for key, name in CAMPS.items():
            if seats := [seat for seat, card in enumerate(match.cards, 1) if camp(ROLES[card].team) == key]:
                self.rows.append(self.row(seats[0], gettext(name), self.debrief.named(seats)))
        if match.spares:
            spares = narration.listing(map(narration.role_name, match.spares))
            self.rows.append(Row(gettext("Spare cards, as dealt"), spares))

    def _tell_deed(self, deed: Deed) -> None:
        told = [event for event in (deed.event, *deed.sequels) if event.line]
        if self.face_down:
            self.rows += (Row(self._sentence(event)) for event in told if event.audience is None)
            return
        told = [event for event in told if not event.is_a(kinds.CARD_SHOWN)] or told
        sentences = [*map(self._sentence, told)]
        if deed.verb is None:
            about = deed.actor or deed.event.data.get("seat")
            self.rows.append(self.row(about, sentences[0]))
            return
        label, actors = gettext(deed.verb.label), deed.actors
        is_pack = deed.verb.intent is Intent.HARM and deed.actor is None
        tone = "red" if is_pack else TONES[deed.verb.intent]
        text, *more = sentences or [f"{label} · {self.debrief.named(deed.targets or actors)}"]
        who = self.debrief.named(actors) if deed.actor else str(capfirst(narration.seat_names(actors)))
        note = narration.paragraph(more) or ("" if who in text else who)
        self.rows.append(self.row(min(actors, default=None), text, note, tone))
        results = (event.data["result"] for event in told if event.line and "{result}" in event.line.text)
        if result := next(results, None):
            label = gettext("{verb}: {result}").format(verb=label, result=narration.fill("result", result))
        if actors:
            self.arrows.append(Arrow(tuple(actors), tuple(deed.targets), label, tone))

    def _tell_vote(self, tally: Event) -> None:
        self.subtitle = votes.title(tally, self.debrief.events[: self.step.first])
        for (target, voters), worded, tone in zip(votes.rows(tally), votes.worded_rows(tally), cycle(RANKS)):
            self.tags |= dict.fromkeys(voters, Tag(f"→{target}") if target else Tag(gettext("Abstained"), "quiet"))
            if target is None:
                if not self.rows:  # Otherwise the ring's tags say enough.
                    self.rows.append(Row(worded.target, worded.voters))
                continue
            count = pgettext("votes", "×{n}").format(n=worded.votes)
            self.arrows.append(Arrow(tuple(voters), (target,), count, tone))
            if len(self.rows) < MOST_VOTE_ROWS:
                self.rows.append(self.row(target, f"{self.debrief.named([target])} {count}", worded.voters, tone))

    def _tell_claims(self, speech: Speech) -> None:
        self.subtitle = gettext("What they said") if self.face_down else gettext("What they said, and the truth")
        sayings = tuple(self._saying(speech, remark) for remark in speech.remarks)
        self.rows.append(self.row(speech.seat, self.debrief.named([speech.seat]))._replace(sayings=sayings))
        for remark in speech.remarks:
            if remark.act is Act.CLAIM:
                self.tags[speech.seat] = Tag(pgettext("tile", "“{card}”").format(card=narration.role_name(remark.card)))
            elif remark.act in CLAIM_ARROWS:
                label, tone = CLAIM_ARROWS[remark.act]
                self.arrows.append(Arrow((speech.seat,), remark.seats, gettext(label), tone))

    def _saying(self, speech: Speech, remark: Remark) -> Saying:
        text = narration.paragraph(table_talk.sentences(speech._replace(remarks=(remark,))))
        if self.face_down or remark.act not in table_talk.FACTS:
            return Saying(text)
        is_lie = claims.is_lie(self.debrief, speech, remark)
        if remark.act is Act.CLAIM:
            return Saying(text, gettext("Really: {card}").format(card=self._card(speech.seat)), is_lie)
        if remark.act is Act.SAVED:
            return Saying(text, gettext("Never happened") if is_lie else gettext("It did happen"), is_lie)
        seat = max(remark.seats, key=self._is_wolf)  # A pair is judged by its wolf, if it has one.
        is_puppet = self.debrief.people[seat].is_puppet
        is_right = self._is_wolf(seat) == (remark.act is Act.WOLF_CHECK)
        if is_lie and is_right:  # The seat's card would not explain why this is a lie.
            return Saying(text, gettext("No check showed that"), is_lie)
        card = gettext(PUPPET.label) if is_puppet else self._card(seat)
        return Saying(text, gettext("Seat {n}: {card}").format(n=seat, card=card), is_lie)

    def _is_wolf(self, seat: int) -> bool:
        return self.debrief.people[seat].is_puppet or ROLES[self.step.standing.cards[seat - 1]].team.is_wolf

    def _tell_sides(self) -> None:
        for (leader, backers), tone in zip(
            narration.ballot_groups(sorted(self.step.sides.items())).items(), cycle(RANKS)
        ):
            assert leader is not None
            self.subtitle = gettext("Who believed whom")
            text = gettext("Believed {who}").format(who=self.debrief.named([leader]))
            self.rows.append(self.row(leader, text, str(capfirst(narration.seat_names(backers))), tone))
            self.arrows.append(Arrow(tuple(backers), (leader,), gettext("Believe"), tone))

    def _outcome(self) -> Iterator[str]:
        """A death's sentence names its cause, and so takes the place of the announcement."""
        dead = [event.data["seat"] for event in self.step.outcome if event.is_a(kinds.DIED)]
        self.tags |= dict.fromkeys(dead, Tag(gettext("Out"), "lit"))
        is_announced = False
        for event in self.step.outcome:
            if event.is_a(kinds.ELECTED) and event.data["seat"]:
                self.tags[event.data["seat"]] = Tag(gettext("Sheriff"), "lit")
            if not event.is_a(kinds.DIED):
                is_announced = event.is_a(kinds.DAWN)
                if not (dead and event.is_a(kinds.DAWN, kinds.EXILE)) or (is_announced and self.face_down):
                    yield self._sentence(event)
            elif not self.face_down:
                yield self._sentence(event)
            elif not is_announced:
                yield gettext("{who} is out.").format(who=self.debrief.named([event.data["seat"]]))
