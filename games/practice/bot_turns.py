"""When the bots of a live match speak and answer. What they decide is in `bots/`."""

from collections.abc import Iterable, Iterator

from games.common.vocabulary import Remark, Speech
from games.engine.prompts import Command, Prompt
from games.engine.step_names import StepName
from games.engine.verbs import END_SPEECH, SEEN
from games.practice import speeches
from games.practice.bots.bots import Bots, Company
from games.room import plans, play
from games.room.loaded_room import Scene

SECONDS_TO_ANSWER = 1.5
SECONDS_TO_LOOK_UP = 3
SECONDS_PER_REMARK = 2.5


def bots_of(scene: Scene) -> Bots:
    match = scene.match
    people = frozenset(scene.seated.keys() - scene.bot_seats)
    planned, has_puppet = dict(plans.made_by(match, 1, people)), bool(scene.game.rules["puppet"])
    company = Company(str(match.seed), people, planned, is_rehearsal(scene), has_puppet)
    return Bots(scene.game.public, speeches.of(match), match.cards + match.spares, company)


def waiting(scene: Scene) -> list[int]:
    """The bots that have a question to answer now."""
    return [
        seat
        for seat in scene.bot_seats
        if any(_answers_by_itself(scene, prompt) for prompt in scene.game.prompts(seat))
    ]


def _answers_by_itself(scene: Scene, prompt: Prompt) -> bool:
    if prompt.interrupt:
        return False
    if is_rehearsal(scene):
        return prompt.decoy or prompt.verb is SEEN
    if prompt.joint and scene.is_solo:  # The pack lets the person pick first, and follows him.
        bots = scene.bot_seats
        return not any(other.joint and other.seat and other.seat not in bots for other in scene.game.prompts())
    return True


def _answers(scene: Scene) -> Iterator[Command]:
    """The bots' commands, lazily: each is decided after the previous one is played, which may have ended the step."""
    game, moment, bots = scene.game, scene.game.moment, bots_of(scene)
    for seat in waiting(scene):
        me = game.view_for(seat).me
        if game.moment == moment and me and (command := bots.answer(me)):
            yield command


def next_speaker(scene: Scene) -> int | None:
    """The bot that has the floor and has not yet spoken. In an open discussion they take it in seat order."""
    public, bots = scene.game.public, scene.bot_seats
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


def _say_second_thoughts(scene: Scene) -> None:
    """As a vote opens, the bots that have changed their minds say so."""
    public = scene.game.public
    if public.step is StepName.VOTE:
        views = (scene.game.view_for(seat).me for seat in scene.bot_seats)
        for speech in bots_of(scene).before_the_ballot(filter(None, views)):
            speeches.add(scene.match, speech)


def next_turn_at(scene: Scene, now: float) -> float | None:
    """When a bot will next speak or answer, leaving time to read the step's latest speech."""
    if not (scene.match.practice and (waiting(scene) or next_speaker(scene))):
        return None
    said = speeches.of_this_step(scene.match, scene.game.public)
    seconds = SECONDS_TO_LOOK_UP + SECONDS_PER_REMARK * len(said[-1].remarks) if said else SECONDS_TO_ANSWER
    if scene.game.public.sealed:  # A changed vote has been on show since the step began, whoever has voted since.
        seconds = max(SECONDS_TO_ANSWER, scene.match.step_started + seconds - now)
    return max(now, scene.match.voice_until) + seconds


def take_turn(scene: Scene) -> None:
    if scene.match.practice:
        speak(scene)
        for command in _answers(scene):
            play.record(scene, command, "bot")


def follow_undo(scene: Scene) -> None:
    """Forgets the speeches that were taken back, and pauses the game if bots would redo the step at once."""
    speeches.take_back_to(scene.match, scene.game.public)
    scene.match.paused |= bool(waiting(scene))


def keep_up(scene: Scene) -> None:
    """Does what bots do with no delay: a step's first speech, a changed vote, and the pack's plan on night 1."""
    if not scene.match.practice:
        return
    match, public = scene.match, scene.game.public
    if not speeches.of_this_step(match, public):
        speak(scene)
        _say_second_thoughts(scene)
    if public.round == 1 and plans.is_time_to_plan(match, public):
        bots, noted = bots_of(scene), dict(plans.made_by(match, 1, scene.seated))
        for seat in scene.bot_seats:
            me = scene.game.view_for(seat).me
            if me and me.pack and (job := bots.job(me)) and noted.get(seat) != job:
                plans.record(match, 1, seat, job.value)


def say(scene: Scene, seat: int, remarks: Iterable[Remark]) -> None:
    """Stores a person's speech, for the bots to hear."""
    speeches.add(scene.match, Speech.made_now(scene.game.public, seat, remarks))
    play.settle(scene)


def is_rehearsal(scene: Scene) -> bool:
    """Whether a judge is practising. The bots then only gesture and raise their hands, and she enters their moves."""
    room = scene.room
    return room.is_rehearsal and not room.runs_itself and len(scene.bot_seats) == room.size
