"""Frozen views of a game, each holding what one viewer may know. State leaves the engine only through these."""

from collections import defaultdict
from typing import NamedTuple

from . import events
from .abilities import Team
from .events import Event
from .flow.steps import Outstanding, Pace, Step
from .prompts import JUDGE, Command, Prompt
from .statuses import SILENCED
from .step_names import StepName
from .table import Player, Table
from .turns import Window
from .verbs import KILL, PUPPET, SUSPECT, VERBS, VOTE
from .words import Line, _, say


class LogLengths(NamedTuple):
    """The lengths of the table's three logs before the command that led to the current step."""

    events: int
    public: int
    script: int


class SeatView(NamedTuple):
    """What the whole table knows of one seat."""

    seat: int
    alive: bool
    sheriff: bool
    candidate: bool
    sidelined: bool
    silenced: bool
    card: str | None  # None until it has been shown.
    banned: bool = False  # He has no ballot in today's exile votes.
    gone: bool = False  # He has left the table.


class Public(NamedTuple):
    """What everybody may know. It is equal for two games that differ only in their secrets."""

    moment: int
    round: int
    dark: bool
    step: StepName
    at: int | None
    title: Line
    timer: str | None
    pace: Pace
    speaker: int | None
    upcoming: tuple[int, ...]  # Those who are still to speak after him, in order.
    sealed: bool
    seats: tuple[SeatView, ...]
    script: tuple[Line, ...]  # What is to be said aloud now.
    unattended: tuple[Line, ...]  # What is said as well when there is no judge.
    news: tuple[Event, ...]  # What was announced on the way into this step, or during it.
    log: tuple[Event, ...]
    window: Window | None = None  # Set while the step can be interrupted.

    @property
    def next_speaker(self) -> int | None:
        return self.upcoming[0] if self.upcoming else None


class Private(NamedTuple):
    """What one player may know beyond that: the card that he believes he has, his notes and his questions."""

    seat: int
    card: str
    notes: tuple[Event, ...]
    prompt: Prompt | None
    interrupts: tuple[Prompt, ...]
    answer: Command | None  # His latest answer in this step.
    picks: tuple[Command, ...]  # What each wolf has picked, if he is in the pack.
    team: Team | None = None  # The team that he has been told he has joined, if it is not his card's.
    pack: tuple[int, ...] = ()  # The living wolves whom he knows to hunt with him, himself included.
    advice: tuple[Line, ...] = ()
    recast: Prompt | None = None  # The question again, while he may still change the ballot in `answer`.


class Secrets(NamedTuple):
    """What only the judge may know. `cards` and `marks` are in seat order."""

    cards: tuple[str, ...]
    spares: tuple[str, ...]
    marks: tuple[tuple[Line, ...], ...]
    prompts: tuple[Prompt, ...]
    answers: tuple[Command, ...]
    picks: tuple[Command, ...]
    aside: tuple[Line, ...]
    told: tuple[Event, ...]  # What players learnt in private in this step.
    timeline: tuple[Event, ...]
    wolves: tuple[int, ...] = ()  # Every seat in the wolves' camp, dead or alive, whatever its card.
    outstanding: tuple[Outstanding, ...] = ()
    teams: tuple[Team, ...] = ()  # Each seat's current team, which may differ from its card's.


class View(NamedTuple):
    """All that one viewer may know. Only a player has `me`, and only the judge has `secrets`."""

    public: Public
    me: Private | None = None
    secrets: Secrets | None = None


def public(table: Table, step: Step | None, moment: int, since: LogLengths) -> Public:
    step = step or Step(table, StepName.OVER, Line(_("Game over")), pace=Pace.GATE)
    standing = table.election.standing if table.election else None
    in_election = standing is not None and step.name.is_campaign
    upcoming = (seat for seat in step.upcoming if table[seat].alive and (not in_election or seat in (standing or ())))
    return Public(
        moment=moment,
        round=table.round,
        dark=table.dark and step.name is not StepName.DEAL,
        step=step.name,
        at=step.at,
        title=step.title,
        timer=step.timer,
        pace=step.pace,
        speaker=step.seat,
        upcoming=tuple(upcoming),
        sealed=step.sealed,
        seats=tuple(_seat(table, player, standing or []) for player in table.players),
        script=tuple(table.script[since.script :]),
        unattended=step.unattended,
        news=tuple(table.public[since.public :]),
        log=tuple(table.public),
        window=step.window,
    )


def _seat(table: Table, player: Player, standing: list[int]) -> SeatView:
    return SeatView(
        seat=player.seat,
        alive=player.alive,
        sheriff=player.seat == table.sheriff,
        candidate=player.alive and player.seat in standing,
        sidelined=player.alive and player.sidelined,
        silenced=player.alive and SILENCED in player.statuses,
        card=player.role.key if player.card_shown else None,
        banned=player.alive and not player.may(VOTE),
        gone=player.gone,
    )


def held(earlier: Public, step: Step, moment: int) -> Public:
    """What the table sees while an ending waits for the judge: the earlier view, with no speaker, timer or news."""
    return earlier._replace(
        moment=moment,
        step=step.name,
        at=None,
        title=step.title,
        timer=None,
        pace=step.pace,
        speaker=None,
        upcoming=(),
        sealed=False,
        script=(),
        unattended=(),
        news=(),
        window=None,
    )


def private(table: Table, step: Step | None, seat: int, prompts: list[Prompt]) -> Private:
    player = table[seat]
    return Private(
        seat=seat,
        card=(player.role if player.card_shown or table.over else player.role.face()).key,
        notes=tuple(player.notes),
        prompt=next((prompt for prompt in prompts if not prompt.interrupt), None),
        interrupts=tuple(prompt for prompt in prompts if prompt.interrupt),
        answer=step.answers.get(seat) if step else None,
        picks=step.picks_seen_by(seat) if step else (),
        team=player.turned,
        pack=_known_pack(table, player),
        advice=tuple(line for ability in player.powers for line in ability.advice()),
        recast=step.recasts[seat].prompt if step and seat in step.recasts else None,
    )


def _known_pack(table: Table, player: Player) -> tuple[int, ...]:
    if not (player.alive and player.in_pack):
        return ()
    met = {seat for note in player.notes if note.is_a(events.PACK_MET) for seat in note.data["seats"]}
    return tuple(seat for seat in table.pack if seat in met)


def secrets(table: Table, step: Step | None, prompts: list[Prompt], since: LogLengths) -> Secrets:
    marks = _marks(table)
    return Secrets(
        cards=tuple(player.role.key for player in table.players),
        spares=tuple(card.key for card in table.spares),
        marks=tuple(tuple(marks[player.seat]) for player in table.players),
        prompts=tuple(prompts),
        answers=tuple(step.answers.values()) if step else (),
        picks=step.picks_seen_by(JUDGE) if step else (),
        aside=tuple(step.aside()) if step else (),
        told=tuple(event for event in table.events[since.events :] if event.audience and event.reveals),
        timeline=tuple(table.events),
        wolves=tuple(player.seat for player in table.players if player.is_wolf),
        outstanding=tuple(step.outstanding()) if step else (),
        teams=tuple(player.team for player in table.players),
    )


def from_above(table: Table, step: Step | None) -> Secrets:
    """The secrets for an onlooker: the judge's, less sealed ballots and the answers to decoys."""
    known = secrets(table, None, [], LogLengths(len(table.events), 0, 0))
    timeline = tuple(event for event in known.timeline if event.data.get("verb") != SUSPECT.key)
    if step is None or not (step.name is StepName.DEAL or table.dark):
        return known._replace(timeline=timeline)
    prompts = tuple(offer.prompt for offer in step.open.values() if not offer.prompt.decoy)
    return known._replace(timeline=timeline, prompts=prompts, picks=step.picks_seen_by(JUDGE))


def _marks(table: Table) -> defaultdict[int, list[Line]]:
    marks: defaultdict[int, list[Line]] = defaultdict(list)
    if not table.night.announced:
        for seat in table.night.deaths:
            marks[seat].append(Line(_("Died tonight")))
        for event in reversed(table.events):
            if event.round != table.round:
                break
            if event.night and event.is_a(events.ACTED) and event.data["verb"] not in (SUSPECT.key, PUPPET.key):
                for seat in event.data["to"] or [event.data["by"]]:
                    verb = VERBS[event.data["verb"]]
                    marks[seat].append(Line(_("Attacked") if verb is KILL else verb.label))
    for player in table.players:
        if player.powerless:
            marks[player.seat].append(Line(_("No abilities")))
        if player.turned:
            marks[player.seat].append(Line(_("Wolf camp") if player.is_wolf else _("Good camp")))
        if player.is_puppet:
            marks[player.seat].append(Line(PUPPET.label))
        if player.call_number:
            marks[player.seat].append(say(_("Call number {n}"), n=player.call_number))
        marks[player.seat] += (Line(status.mark) for status in player.statuses if status.mark)
        if player.follows:
            marks[player.seat].append(say(_("Follows {seat}"), seat=player.follows))
    for ability in table.abilities():
        for seat, line in ability.marks():
            marks[seat].append(line)
    return marks
