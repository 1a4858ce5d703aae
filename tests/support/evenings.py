"""Rooms and finished games for the pages around a room, made without HTTP."""

import secrets
from random import Random

from django.test import Client

from games.common import devices
from games.engine.boards import Deal, shuffle
from games.engine.prompts import JUDGE, Command, at_random
from games.models import Device, Room
from games.room import lobby, play
from games.room.live.room_transaction import changing
from tests import markup

SIX = ("werewolf", "werewolf", "seer", "guard", "villager", "villager")


class Phone(Client):
    def __init__(self, language="en"):
        super().__init__(headers={"accept-language": language})
        self.token = self.cookies[devices.COOKIE] = secrets.token_urlsafe()
        self.device = Device.objects.create(
            cookie_hash=devices.cookie_hash_of({devices.COOKIE: self.token}), language=language
        )


def words(response):
    return markup.words(response.text)


def seat_table(judge, people=(), preset="beginners", *, bots=False, **settings):
    """`people` is (phone or None, name) from seat 1; the other seats are filled."""
    room = lobby.open_room(judge.device, lobby.preset_settings(preset, **settings))
    with changing(room.code) as scene:
        for number, (phone, name) in enumerate(people, 1):
            lobby.enter(scene, phone and phone.device, name, number)
        lobby.fill(scene, bots=bots)
    return room


def deal(room, cards=SIX, spares=(), seed=1):
    with changing(room.code) as scene:
        lobby.reopen(scene)
        play.deal(scene, Deal(tuple(cards), tuple(spares)), seed)
    return scene.match


def submit(room, *commands):
    with changing(room.code) as scene:
        play.submit(scene, commands, "judge")
    return scene.match


def rule(room, winner, cards=SIX, mvp=None):
    """A game that the judge ends at once."""
    deal(room, cards)
    match = submit(room, Command("end", option=winner))
    match.mvp = mvp
    match.save()
    return match


def play_out(room, choose):
    """`choose(game, prompt)` answers each question; with none left, the judge taps Next."""
    with changing(room.code) as scene:
        while scene.is_live:
            game = scene.game
            asked = [prompt for prompt in game.prompts() if prompt.seat != JUDGE and not prompt.interrupt][:1]
            answers = [answer for prompt in asked if (answer := choose(game, prompt))]
            play.submit(scene, answers or [Command("next")], "judge")
    return Room.objects.get(pk=room.pk).match


def play_at_random(room, seed):
    random = Random(seed)
    deal(room, *shuffle(room.cards, random), seed=seed)
    return play_out(room, lambda game, prompt: at_random(prompt, random))
