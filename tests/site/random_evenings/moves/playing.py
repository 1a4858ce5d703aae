"""A game: answers, time passing, and the controls of the judge or host."""

from games.engine.prompts import JUDGE, at_random
from games.models import Action
from games.room import action_log, early_endings, live_games
from games.room.prompt_keys import wire_key
from tests.depth import SOAK
from tests.site.random_evenings.moves import move
from tests.site.random_evenings.onward import go_on

LOOK_RATE = 1 if SOAK else 0.25  # How often Next is taken from the judge's page, which is slow to draw.


def _answer(evening, device, match, prompt):
    command = at_random(prompt, evening.random, pass_rate=0.1)
    option = "pass" if command.passed else command.option or ""
    unconfirmed = {"tentative": 1} if prompt.joint and evening.random.random() < 0.2 else {}
    evening.post(device, "act/", key=wire_key(match, prompt), to=command.to, option=option, **unconfirmed)


def _show_of_hands(evening):
    judge = evening.judge
    for offer in evening.offers(judge):
        if offer.url.endswith("/hands/"):
            evening.send(judge, offer)


@move("game", weight=45)
def answer_and_go_on(evening):
    """A few of those who are asked answer. The judge speaks for whoever has no phone."""
    scene, phones, judge = evening.scene, evening.phones(), evening.judge
    if scene.game.public.sealed and not scene.room.judge_plays and evening.random.random() < 0.4:
        _show_of_hands(evening)
        return
    moment, asked = scene.game.moment, [prompt for prompt in scene.game.prompts() if not prompt.interrupt]
    asked = [prompt for prompt in asked if not prompt.decoy and prompt.verb.key != "seen"] or asked[:1]
    for prompt in evening.random.sample(asked, min(len(asked), 3)):
        _answer(evening, phones.get(prompt.seat, judge), scene.match, prompt)
    if evening.stage != "game" or evening.scene.game.moment != moment:
        return
    if evening.random.random() < LOOK_RATE:
        go_on(evening)
    else:
        onward = next(prompt for prompt in evening.scene.game.prompts(JUDGE) if prompt.verb.key == "next")
        evening.post(judge, "skip/" if scene.room.judge_plays else "act/", key=wire_key(evening.scene.match, onward))


@move("game", weight=3)
def interrupt(evening):
    scene = evening.scene
    if shouts := [prompt for prompt in scene.game.prompts() if prompt.interrupt and prompt.seat != JUDGE]:
        prompt = evening.random.choice(shouts)
        _answer(evening, evening.phones().get(prompt.seat) or evening.judge, scene.match, prompt)


@move("game", weight=8)
def time_passes(evening):
    evening.clock.wait(evening.random.choice((0.5, 2, 10, 70)))


@move("game", weight=2)
def correct(evening):
    scene = evening.scene
    _answer(evening, evening.mostly_judge, scene.match, evening.random.choice(scene.game.corrections()))


@move("game", weight=1)
def the_wolves_give_up(evening):
    scene, judge = evening.scene, evening.mostly_judge
    if scene.room.judge_plays:
        for poll in early_endings.poll(scene.game):
            evening.post(judge, "ask-wolves/", key=wire_key(scene.match, poll))
    elif prompts := early_endings.route(scene.game).prompts:
        prompt = evening.random.choice(prompts)
        key, command = wire_key(scene.match, prompt), at_random(prompt, evening.random)
        evening.offers(judge, f"panel/ending/?key={key}")
        evening.post(judge, "end-early/", key=key, to=command.to, option=command.option or "")


@move("game", weight=2)
def work_the_clock(evening):
    evening.post(evening.mostly_judge, "clock/", do=evening.random.choice(("pause", "resume", "resume", "extend")))


@move("game")
def show_a_card(evening):
    evening.post(evening.mostly_judge, evening.any_seat("card"))


@move(weight=2)
def undo_or_reopen(evening):
    judge = evening.mostly_judge
    for offer in evening.offers(judge, "panel/undo/"):
        if offer.url.endswith("/undo/"):
            evening.send(judge, offer)


@move("game", weight=0.1)
def abandon(evening):
    evening.post(evening.mostly_judge, "abandon/")


@move("game", weight=0.5)
def the_server_restarts(evening):
    live_games.forget(evening.scene.match)


@move("game", weight=0.2)
def an_update_changes_the_rules(evening):
    """The last thing that happened no longer replays, so the game stops until it is rewound."""
    match = evening.scene.match
    for entry in [entry for entry in action_log.standing(match)[1:] if entry.events][-1:]:
        Action.objects.filter(match=match, number=entry.number).update(events=[])
        live_games.forget(match)
        evening.browse(evening.anyone, taps=2)
    if evening.stage == "game":
        evening.post(evening.judge, "rewind/")
