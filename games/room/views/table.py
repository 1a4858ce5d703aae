"""Taps during a game: answers from phones, and the controls of the judge or host."""

from django.http import HttpRequest

from games.common.fields import cleaned
from games.common.refusals import ForbiddenError
from games.engine import verbs
from games.engine.game import TOO_LATE
from games.engine.prompts import JUDGE, Command, Prompt
from games.engine.words import RefusedError, _
from games.room import early_endings, play, undo_steps
from games.room.access import Viewer
from games.room.forms import AnswerForm, UndoForm
from games.room.loaded_room import Hook, Scene
from games.room.prompt_keys import find_prompt, step_key
from games.room.screens.judge_desk import ABSTAIN
from games.room.screens.pickers import PASS, YES
from games.room.views.common import anyone, need_control, need_secrets, tap

UNDO_CHECKS: list[Hook] = []  # Hooks that run before the judge's undo, and may refuse it.


@tap(anyone)
def act(request: HttpRequest, scene: Scene, viewer: Viewer) -> None:
    form, game = cleaned(AnswerForm, request.POST), scene.game
    lead_ups: dict[Prompt, tuple[Command, ...]] = {}
    if viewer.sees_secrets:
        # The judge may also answer a real prompt that is queued behind decoys. `lead_up` passes those decoys first.
        lead_ups = {prompt: lead_up for prompt, _fallback, lead_up in game.outstanding() if lead_up}
        open_to_viewer = [*game.prompts(), *game.corrections(), *lead_ups]
    elif viewer.number:
        open_to_viewer = [*game.prompts(viewer.number), *game.recasts(viewer.number)]
    else:
        raise ForbiddenError(_("You have no seat in this game."))
    if "day_action" in request.POST and not form["key"]:  # Every phone lists the action, but he cannot use it.
        raise RefusedError(_("Nothing was done. Hold the button at the bottom to see why."))
    prompt = find_prompt(scene.match, form["key"], open_to_viewer, _why_late(scene, viewer, form["key"]))
    command = _command(prompt, **form)
    if prompt in lead_ups:
        prompt.check(command)
    by, same_tap = "judge" if viewer.sees_secrets else "player", viewer.sees_secrets and "same_tap" in request.POST
    play.submit(scene, [*lead_ups.get(prompt, ()), command], by, same_tap=same_tap)


def _why_late(scene: Scene, viewer: Viewer, key: str) -> str:
    """The refusal if the key is not open. It depends only on the key's verb and the viewer's own ballot."""
    if viewer.number is None or key.rpartition(".")[2] not in (verbs.VOTE.key, verbs.ELECT.key):
        return TOO_LATE
    if scene.game.public.sealed and (me := scene.game.view_for(viewer.number).me) and me.answer:
        return _("Your vote is already in, and this tap did not change it.")
    return _("Too late: that vote has closed, so this tap did not count.")


def _command(prompt: Prompt, key: str, to: list[int], option: str, tentative: bool) -> Command:
    if option == PASS:
        return prompt.decline()._replace(tentative=tentative)
    # The day action form shows the same seat list to everyone, so an ability with no target ignores the seats.
    seats = () if prompt.interrupt and not prompt.most else sorted(to)
    return prompt.answer(seats, None if option in ("", YES) else option)._replace(tentative=tentative)


@tap(need_secrets)
def hands(request: HttpRequest, scene: Scene, viewer: Viewer) -> None:
    """Enters a show of hands: the same ballot for several seats."""
    form, game = cleaned(AnswerForm, request.POST), scene.game
    ballots = {prompt.seat: prompt for prompt in game.prompts() if game.public.sealed and not prompt.interrupt}
    if not ballots or step_key(scene.match, next(iter(ballots.values()))) != form["key"]:
        raise RefusedError(TOO_LATE)
    if late := sorted(set(form["to"]) - ballots.keys()):
        raise RefusedError(_("Already answered, or has no vote: {seats}."), seats=late)
    if not form["to"]:
        raise RefusedError(_("Pick at least one player."))
    choice = form["option"]
    to, option = ([int(choice)], None) if choice.isdecimal() and len(choice) <= 2 else ([], choice or None)
    voters = [ballots[seat] for seat in sorted(set(form["to"]))]
    answers = [voter.decline() if choice == ABSTAIN else voter.answer(to, option) for voter in voters]
    play.submit(scene, answers, "judge")


@tap(need_secrets)
def end_early(request: HttpRequest, scene: Scene, viewer: Viewer) -> None:
    form, way = cleaned(AnswerForm, request.POST), early_endings.route(scene.game)
    prompt = find_prompt(scene.match, form["key"], way.prompts)
    if prompt.most and not form["to"]:
        raise RefusedError(_("Pick at least one player."))
    command = prompt.answer(form["to"], form["option"] or None)
    prompt.check(command)
    early_endings.enter(scene, way, command)


@tap(need_control)
def ask_wolves(request: HttpRequest, scene: Scene, viewer: Viewer) -> None:
    """A host may not learn who is a wolf, so every phone is asked whether to concede."""
    offered = early_endings.poll(scene.game) if scene.room.judge_plays else ()
    play.submit(scene, [find_prompt(scene.match, request.POST.get("key", ""), offered).answer()], "host")


@tap(need_control)
def skip(request: HttpRequest, scene: Scene, viewer: Viewer) -> None:
    """Ends the step for a host, who has no Next button."""
    nexts = (prompt for prompt in scene.game.prompts(JUDGE) if prompt.verb is verbs.NEXT)
    prompt = find_prompt(scene.match, request.POST.get("key", ""), nexts)
    play.skip(scene, prompt.answer())


@tap(need_control)
def clock(request: HttpRequest, scene: Scene, viewer: Viewer) -> None:
    wish = request.POST.get("do")
    if wish in ("pause", "resume"):
        play.set_paused(scene, wish == "pause")
        return
    need_secrets(viewer)
    if wish == "extend":
        play.extend(scene)
    elif wish in ("auto", "manual"):
        play.set_auto_advance(scene, wish == "auto")
    else:
        raise RefusedError(_("That option cannot be chosen."))


@tap(need_secrets)
def undo(request: HttpRequest, scene: Scene, viewer: Viewer) -> None:
    scene.run(UNDO_CHECKS)
    form = cleaned(UndoForm, request.POST)
    undo_steps.check_seen(scene.match, form["seen"])
    play.undo(scene, form["first"])


@tap(need_control)
def rewind(request: HttpRequest, scene: Scene, viewer: Viewer) -> None:
    """Undoes a game whose action log fails to replay, back to the last action that does replay."""
    if scene.running.broken_at is None:
        raise RefusedError(TOO_LATE)
    play.undo(scene, scene.running.broken_at)


@tap(need_control)
def abandon(request: HttpRequest, scene: Scene, viewer: Viewer) -> None:
    play.abandon(scene)
