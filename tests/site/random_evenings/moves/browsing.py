"""Tapping whatever is on the screen, and pages that were left open too long."""

from games.engine.presets import PRESETS
from games.engine.roles import ROLES
from games.room.views.panels.serving import PANELS
from tests.site.random_evenings.moves import OPEN_STAGES, move


@move(weight=6)
def the_judge_taps_around(evening):
    evening.browse(evening.judge, taps=3)


@move(*OPEN_STAGES, "closed", weight=4)
def somebody_taps_around(evening):
    evening.browse(evening.anyone, evening.random.choice(("", "", "", "/", "scores/")))


@move(*OPEN_STAGES, "closed", weight=10)
def a_stale_request_arrives(evening):
    recent = evening.remembered[-evening.random.choice((5, 50, 5000)) :]
    evening.progress.met["stale"] += 1
    evening.send(*evening.random.choice(recent))


@move(*OPEN_STAGES, "closed", weight=4)
def open_any_panel(evening):
    """Even one that this stage or this device is not offered, as a tap that crosses a push would."""
    walked = {route for _method, route in evening.progress.walked}
    missing = [name for name in PANELS if f"r/<code>/panel/{name}/" not in walked]
    name = evening.random.choice(missing * 5 + list(PANELS))
    device = evening.anyone if evening.stage == "closed" or evening.random.random() < 0.4 else evening.judge
    evening.get(device, f"panel/{name}/", number=evening.random.randint(1, 6))


@move(*OPEN_STAGES, "closed")
def poll(evening):
    for path in "screen/", "screen/?tv=1", "tv/", "live/", "/me/deals/":
        evening.get(evening.anyone, path)


@move(weight=0.5)
def listen_on_a_socket(evening):
    socket = evening.wires.connect(evening.anyone, evening.random.choice(("", "tv=1")))
    socket.tell({"type": "websocket.receive", "text": ""})


@move(weight=0.1)
def read_the_rules(evening):
    role, board = evening.random.choice(list(ROLES)), evening.random.choice(list(PRESETS))
    for page in "", "flow/", "roles/", f"roles/{role}/", "boards/", f"boards/{board}/", "glossary/?q=金水":
        evening.get(evening.anyone, f"/rules/{page}")


@move(weight=0.3)
def come_through_the_hall(evening):
    device = evening.anyone
    evening.get(device, "/healthz")
    evening.get(device, "/static/common/icon.svg")
    evening.post(device, "/language/", language=evening.random.choice(("en", "zh-hans")))
    evening.get(device, "/join/", code=evening.code.lower())
