"""The way on from any state, through controls that the judge's or host's own pages offer. No way on is a dead end."""

from games.clubs import roster
from games.room import lobby
from tests import markup
from tests.site.random_evenings.evening import expect


def go_on(evening):
    {"lobby": _deal, "game": _next_step, "result": _next_game}[evening.stage](evening)


def _press(evening, path, pages, key_ends=""):
    """Uses the control for `path` from the first of these pages that offers it, and it must be accepted."""
    judge = evening.judge
    for page in pages:
        for offer in evening.offers(judge, page):
            key = "".join(offer.data.get("key", ""))
            if offer.method == "POST" and offer.url == evening.room_url + path and key.endswith(key_ends):
                response = evening.send(judge, offer)
                expect(response.status_code < 400, "dead end", f"{path} is offered, and refused: {response.text}")
                return
    expect(False, "dead end", f"nothing offers {path}")


def _next_game(evening):
    if markup.has(evening.get(evening.judge, "").text, "[hx-post='replay/'] [value=stop]"):
        evening.post(evening.judge, "replay/", do="stop", stamp=evening.scene.match.stamp)
    _press(evening, "again/", [""])
    expect(evening.stage == "lobby", "dead end", "Next game did not lead to the lobby")


def _next_step(evening):
    scene = evening.scene
    if scene.running.broken_at is not None:
        _press(evening, "rewind/", [""])
        expect(evening.scene.running.broken_at is None, "dead end", "the game is still stopped")
        return
    moment = scene.game.moment
    if scene.room.judge_plays:
        _press(evening, "skip/", ["panel/tools/"])
    else:
        _press(evening, "act/", [""], ".next")
    expect(evening.stage != "game" or evening.scene.game.moment != moment, "dead end", "Next did not end the step")


def _deal(evening):
    seat_everyone(evening)
    _press(evening, "deal/", [""])
    expect(evening.stage == "game", "dead end", "the deal did not start a game")


def _unseat_doubles(evening):
    """A merge can leave one member in two seats. The deal then says to remove one of them."""
    seen = set()
    for seat, member in roster.members_in(evening.scene.seated.values()).items():
        if member in seen:
            evening.post(evening.judge, f"seats/{seat.pk}/remove/")
        seen.add(member)


def seat_everyone(evening):
    """Gives each free seat to a phone. With no judge, the host plays too, and nobody can do without a phone."""
    _unseat_doubles(evening)
    scene, judge = evening.scene, evening.judge
    if scene.room.is_party and judge not in evening.phones().values():
        evening.post(judge, "sit/", name=f"🐑{len(evening.diary)}")
        scene = evening.scene
    if scene.room.judge_plays:
        is_host_seated = judge in evening.phones().values()
        leaving = [seat for seat in scene.seated.values() if seat.lacks_phone]
        if not (is_host_seated or leaving or lobby.free_numbers(scene)):
            leaving = [scene.seated[1]]
        for seat in leaving:
            evening.post(judge, f"seats/{seat.pk}/remove/")
    for number in lobby.free_numbers(evening.scene):
        is_hosts = scene.room.judge_plays and judge not in evening.phones().values()
        name = f"🐑{len(evening.diary)}"
        response = evening.post(judge if is_hosts else evening.outsider(), "sit/", name=name, number=number)
        expect(response.status_code < 400, "dead end", f"a free seat cannot be taken: {response.text}")
