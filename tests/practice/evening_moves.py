"""A table with bots. An evening seldom has one, so this move opens a practice room and plays a little of it."""

from games.engine.prompts import JUDGE
from games.models import Room
from games.room.loaded_room import Scene
from games.room.prompt_keys import wire_key
from tests import markup
from tests.site.random_evenings.moves import move


@move("lobby", weight=0.2)
def talk_with_bots(evening):
    device = evening.anyone
    if evening.post(device, "/practice/", board="beginners", card="seer", **{"as": "player"}).status_code != 302:
        return
    room = Room.objects.latest("pk")
    url = room.get_absolute_url()
    while (scene := Scene.load(room.code)).is_live and not scene.game.public.sealed:
        page = evening.get(device, url).text if scene.game.public.speaker else ""
        if markup.has(page, "[data-panel=say]"):
            evening.get(device, f"{url}panel/say/")
            evening.post(device, f"{url}talk/", claim="seer", wolf_check=evening.random.randint(1, 6))
        if speech := markup.values(page, "value", "[name=speech]"):
            evening.post(device, f"{url}talk/skip/", speech=speech[0])
        else:
            onward = next(prompt for prompt in scene.game.prompts(JUDGE) if prompt.verb.key == "next")
            evening.post(device, f"{url}skip/", key=wire_key(scene.match, onward))
    evening.post(device, f"{url}abandon/")
    if not (room := Scene.load(room.code).room).in_lobby and room.match:
        evening.post(device, f"{url}practise-again/", game=room.match.token)
        evening.post(device, f"{url}abandon/")
