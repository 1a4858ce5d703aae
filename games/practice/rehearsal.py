"""What a judge who is practising would see and hear at the table: the bots' gestures, hands and shouts."""

from collections import defaultdict
from collections.abc import Iterator

from django.utils.safestring import SafeString
from django.utils.translation import gettext

from games.common import narration
from games.engine.prompts import Command
from games.engine.step_names import StepName
from games.engine.verbs import END_SPEECH, SEEN, VERBS
from games.engine.words import _, say
from games.practice import bot_turns
from games.room.loaded_room import Scene
from games.room.screens.fragments import fragment


def cues(scene: Scene) -> SafeString:
    if not bot_turns.is_rehearsal(scene):
        return SafeString()
    public, moves = scene.game.public, list(_moves(scene))
    if not moves:
        return fragment("practice/cues.html", hint=gettext(_hint(scene)))
    if public.sealed:
        return fragment("practice/cues.html", lines=tuple(_hands(moves)), hint=gettext("Enter the hands below."))
    if public.speaker and not public.step.is_pause and any(one.interrupt for one in scene.game.prompts(moves[0].seat)):
        shout = gettext("{seat} shouts: “{act}!”").format(
            seat=narration.seat_name(moves[0].seat).capitalize(), act=_act(moves[0])
        )
        return fragment(
            "practice/cues.html", lines=(shout,), hint=gettext("Tap Interrupt, and enter it at once."), is_urgent=True
        )
    by_move: defaultdict[str, list[int]] = defaultdict(list)
    for move in moves:
        by_move[_act(move)].append(move.seat)
    text = _("Gesture from {seats}: {name}") if public.dark else _("Answer from {seats}: {name}")
    lines = tuple(narration.sentence(say(text, seats=seats, name=act)) for act, seats in by_move.items())
    return fragment("practice/cues.html", lines=lines, hint=gettext("Enter it below."))


def _moves(scene: Scene) -> Iterator[Command]:
    """The moves that the bots want the judge to enter. They are deterministic, so every repaint shows the same."""
    bots = bot_turns.bots_of(scene)
    for seat in scene.seated:
        me = scene.game.view_for(seat).me
        move = bots.answer(me) if me and me.prompt and not me.prompt.decoy else None
        if move and move.verb not in (SEEN.key, END_SPEECH.key):
            yield move


def _act(move: Command) -> str:
    verb = VERBS[move.verb]
    if move.passed:
        return gettext("{verb} → {choice}").format(verb=gettext(verb.label), choice=gettext(verb.no))
    if not (move.to or move.option):
        return gettext(verb.label)
    return gettext("{verb} → {choice}").format(verb=gettext(verb.label), choice=narration.choice_name(move))


def _hands(ballots: list[Command]) -> Iterator[str]:
    """The smallest group comes first, which is the quickest order in which to enter them."""
    groups: defaultdict[tuple[bool, tuple[int, ...]], list[int]] = defaultdict(list)
    for ballot in ballots:
        groups[ballot.passed, ballot.to].append(ballot.seat)
    for (is_down, to), seats in sorted(groups.items(), key=lambda group: len(group[1])):
        text = _("Hands down: {seats}") if is_down else _("Hands for {to}: {seats}") if to else _("Hands up: {seats}")
        yield narration.sentence(say(text, to=to, seats=seats))


def _hint(scene: Scene) -> str:
    public = scene.game.public
    if public.step is StepName.DEAL:
        return _("You are the judge, and the bots are your table. Nothing moves on until you tap.")
    if public.dark:
        return _("Read the lines aloud and signal any result, then tap the big button.")
    return _("Read the lines aloud, then tap the big button.")
