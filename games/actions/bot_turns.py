"""When the bots of a live match speak and answer. What they decide is in `games.talk`."""

from collections.abc import Iterator

from games.engine.prompts import Command, Prompt
from games.engine.step_names import StepName
from games.engine.verbs import END_SPEECH, SEEN
from games.state import plans, practice, speeches
from games.state.loaded_room import Scene
from games.talk.bots import Bots, Company

SECONDS_TO_LOOK_UP = 3
SECONDS_A_REMARK = 2.5


def bots_of(scene: Scene) -> Bots:
    match = scene.match
    people = frozenset(scene.seated.keys() - practice.bot_seats(scene))
    company = Company(str(match.seed), people, dict(plans.made_by(match, 1, people)), practice.is_rehearsal(scene))
    return Bots(scene.game.public, speeches.of(match), match.cards + match.spares, company)


def waiting(scene: Scene) -> list[int]:
    """The bots that have a question to answer now."""
    return [
        seat
        for seat in practice.bot_seats(scene)
        if any(_answers_by_itself(scene, prompt) for prompt in scene.game.prompts(seat))
    ]


def _answers_by_itself(scene: Scene, prompt: Prompt) -> bool:
    if prompt.interrupt:
        return False
    if practice.is_rehearsal(scene):
        return prompt.decoy or prompt.verb is SEEN
    if prompt.joint and practice.is_alone(scene):  # The pack lets the person pick first, and follows him.
        bots = practice.bot_seats(scene)
        return not any(other.joint and other.seat and other.seat not in bots for other in scene.game.prompts())
    return True


def answers(scene: Scene) -> Iterator[Command]:
    """Each is decided after the one before has been played, since that may have closed the step."""
    game, moment, bots = scene.game, scene.game.moment, bots_of(scene)
    for seat in waiting(scene):
        me = game.view_for(seat).me
        if game.moment == moment and me and (command := bots.answer(me)):
            yield command


def next_speaker(scene: Scene) -> int | None:
    """The bot that has the floor and has not yet spoken. In an open discussion they take it in seat order."""
    public, bots = scene.game.public, practice.bot_seats(scene)
    if public.step is StepName.DISCUSSION:
        with_floor = [seat for seat in bots if public.seats[seat - 1].alive]
    else:
        with_floor = [seat for seat in bots if seat == public.speaker and has_floor(scene, seat)]
    spoken = {speech.seat for speech in speeches.of_this_step(scene.match, public)} if with_floor else set()
    return next((seat for seat in with_floor if seat not in spoken), None)


def has_floor(scene: Scene, seat: int) -> bool:
    public = scene.game.public
    if public.step is StepName.DISCUSSION:
        return public.seats[seat - 1].alive
    return any(prompt.verb is END_SPEECH for prompt in scene.game.prompts(seat))


def speak(scene: Scene) -> None:
    if (seat := next_speaker(scene)) and (me := scene.game.view_for(seat).me):
        speeches.add(scene.match, bots_of(scene).speech(me))


def seconds_to_read(scene: Scene) -> float | None:
    """How long the latest speech of this step stays, if there is one."""
    said = speeches.of_this_step(scene.match, scene.game.public)
    return SECONDS_TO_LOOK_UP + SECONDS_A_REMARK * len(said[-1].remarks) if said else None


def keep_up(scene: Scene) -> None:
    """Does what bots do with no delay: the first speech of a step, and the pack's plan on the first night."""
    match, public = scene.match, scene.game.public
    if not speeches.of_this_step(match, public):
        speak(scene)
    if public.round == 1 and plans.is_time_to_plan(match, public):
        bots, noted = bots_of(scene), dict(plans.made_by(match, 1, scene.seated))
        for seat in practice.bot_seats(scene):
            me = scene.game.view_for(seat).me
            if me and me.pack and (job := bots.job(me)) and noted.get(seat) != job:
                plans.note(match, 1, seat, job.value)
