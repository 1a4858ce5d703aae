"""More than one game: the next deal, a new judge, spectators, a playing host, bots and the void game."""

import pytest

from games.engine.prompts import Command
from games.models import Appearance, Match
from games.room import play
from games.room.live.room_transaction import changing
from tests import markup
from tests.markup import keys_in, link_in
from tests.support.rooms import JUDGE_ONLY, SEVEN, TOO_LATE, Party, refusal

pytestmark = pytest.mark.django_db


def test_the_next_game_leaves_nothing_over(clock):
    party = Party(rules={})
    devices, old_key = (party.judge, party[3], party[6]), party[3].key("seen")

    def without_stamp(device):
        regions = (html for name, _digest, html in device.poll()["regions"] if name != "edition")
        return "".join(regions).replace(party.match.stamp, "")

    def screens():
        return [(without_stamp(device), device.panel("log")) for device in devices]

    fresh = screens()
    party.until("night")[3].act("check", 1)
    party.night(kill=6).correct("set_badge", 3).until("vote").judge.tap("clock/", do="pause")
    assert "only between games" in refusal(party.judge.send("again/"))
    party.end().judge.tap("again/")
    party.deal()
    assert screens() == fresh
    assert TOO_LATE in refusal(party[3].send("act/", key=old_key))


def test_the_judge_swaps_places_with_a_player_between_games_only():
    party = Party()
    swap = party.seat_url(4, "judge")
    assert "only in the lobby" in refusal(party.judge.send(swap, name="Jo"))
    party.end().judge.tap("again/")
    assert "already called" in refusal(party.judge.send(swap, name=party.name(1)))
    party.judge.tap(swap, name="Jo")
    assert refusal(party.judge.send("deal/"), 403) == JUDGE_ONLY
    party[4].tap("deal/real/", card=SEVEN)
    assert party.names[4] == "Jo"
    assert ("Witch" in party.judge.reads(), "Hunter" in party.judge.reads()) == (True, False)
    assert "Hunter" in party[4].reads()


def test_a_latecomer_watches_the_public_view_and_is_seated_for_the_next_game():
    party = Party().night(kill=6).next()
    late = party.visitor()
    assert "Queue for the next game" in late.reads()
    late.tap("sit/", name="Late")
    assert "Out last night: seat 6" in late.reads()
    assert "no seat" in refusal(late.ask_for("ability"), 403)
    party.end().judge.tap("again/")
    party[2].tap("leave/")
    party.judge.tap(f"seats/{party.scene.waiting[0].pk}/move/", number=2)
    party.deal()
    assert "Werewolf" in late.reads()


def test_the_dead_keep_what_they_knew_and_are_asked_nothing():
    party = Party().until("night")
    party[3].act("check", 1)
    party.night(kill=3).until("night")
    assert "You checked #1" in party[3].reads()
    assert keys_in(party[3].html()) == []


def test_the_tv_page_holds_no_secret_even_on_the_judges_device():
    party = Party().until("night")
    assert party.judge.html("?tv=1") == party[3].html("?tv=1") == party.visitor().html("?tv=1")
    assert "Seer" not in party.judge.open("tv/").text


def test_an_mvp_is_one_of_a_finished_games_players():
    party = Party()
    assert "finished game" in refusal(party.judge.send("mvp/", number=1))
    assert "finished game" in refusal(party.end().judge.send("mvp/", number=8))


def test_a_host_has_no_secret_and_none_of_the_judges_powers():
    party = Party(SEVEN[::-1], host=True).until("night")
    host = party.judge
    assert not any(secret in host.reads() + host.panel("log") for secret in ("Seer", "Witch", "The pack:"))
    for name in "undo", "corrections", "shouts", "real_cards":
        assert refusal(host.ask_for(name), 403) == JUDGE_ONLY
    for path in "undo/", "hands/", "add/", "deal/real/", "clock/", party.seat_url(3, "card"):
        assert refusal(host.send(path, first=1, do="extend"), 403) == JUDGE_ONLY
    for key in party.key(0, "next"), party.key(0, "kill"), party.key(5, "check"), f"{party.match.stamp}.fix.put_out":
        assert TOO_LATE in refusal(host.send("act/", key=key, to=3))
    assert TOO_LATE in refusal(host.send("skip/", key=party.key(0, "kill")))


def test_the_table_is_told_whatever_the_host_does():
    party = Party(host=True).until("night")
    host = party.judge
    for path, data, notice in (
        ("clock/", {"do": "pause"}, "The host paused the game."),
        ("clock/", {"do": "resume"}, "The host resumed the game."),
        ("skip/", {"key": host.key("next", "tools")}, "The host skipped a step."),
        (party.seat_url(3, "handover"), {}, "The host is moving seat 3 to another phone."),
    ):
        host.tap(path, **data)
        assert notice in party[6].reads()


def test_a_host_cannot_keep_a_link_from_the_lobby_to_take_a_seat_unannounced():
    party = Party(host=True, dealt=False)
    party.judge.open()
    link = link_in(party.judge.tap(party.seat_url(3, "handover")))
    party.deal()
    assert "used or has expired" in refusal(party.visitor().send(link))


def test_a_hosts_seat_and_controls_move_together():
    party = Party(host=True)
    party.judge.open()
    new = party.visitor()
    new.tap(link_in(party.judge.tap(party.seat_url(1, "handover"))))
    new.act("seen")
    new.tap("clock/", do="pause")
    assert "Werewolf" not in party.judge.reads()


@pytest.mark.parametrize("timers", [{}, {"pack": 0}], ids=["default", "switched off"])
def test_with_no_judge_the_packs_call_ends_once_it_has_decided(clock, timers):
    party = Party(host=True, rules={"night": "in_turn"}, timers=timers).without_voice().until("night")
    moment = party.game.moment
    party[1].act("kill", 6)
    clock.wait(40)
    party[2].act("kill", 6)
    assert party.game.moment == moment
    clock.wait(1)
    assert party.game.moment == moment + 1


def test_with_no_judge_the_game_starts_once_everyone_has_looked(clock):
    party = Party(host=True)
    clock.wait(600)
    for phone in party.phones.values():
        assert party.step == "deal"
        phone.act("seen")
    assert party.step == "night"


@pytest.mark.parametrize("host", [False, True])
@pytest.mark.slow
def test_bots_finish_a_game_through_the_ticker_and_it_counts_for_nothing(clock, host):
    party = Party(host=host, seated=False, auto_advance=True, rules={})
    if host:
        party.judge.tap("sit/", name="Me", number=1)
    party.judge.tap("fill/", **{"with": "bots"})
    party.deal()
    for _ in range(2000):
        match = party.match
        if match is None or match.ending:
            break
        if match.due:
            clock.wait(match.due - clock.now)
        else:
            waits_for_him = host and party.game.view_for(1).me.prompt  # He is alone with bots, so has no clock.
            assert waits_for_him or party.step in (("deal",) if host else ("deal", "dawn", "verdict"))
            party.next()
    assert match.ending["winner"] in ("good", "wolves")
    assert match.actions.filter(by="bot", command__verb="vote").exists()
    assert not Appearance.objects.filter(won__isnull=False).exists()


def test_a_void_game_closes_the_room_sends_everyone_to_the_hall_and_leaves_no_record(wires):
    party = Party()
    with changing(party.code) as scene:
        while scene.game.public.step != "verdict":
            play.submit(scene, [Command("next")], "judge")
    sockets = [wires.connect(device) for device in (party.judge, party[1], party.spectator(), party.visitor())]
    party.next()
    assert [markup.value("".join(socket.regions().values()), "data-leave") for socket in sockets] == ["/?void=1"] * 4
    assert (Match.objects.count(), Appearance.objects.count()) == (0, 0)
    assert "This room is closed" in refusal(party.judge.send("deal/"))


@pytest.mark.parametrize(
    ("winner", "hour", "pictures"),
    [("good", "sunrise", ["dawn"]), ("wolves", "night", ["night"]), ("abandoned", "dusk", [])],
)
def test_the_result_and_the_debrief_picture_the_side_that_won(winner, hour, pictures):
    party = Party().end(winner)
    assert markup.value(party[3].html(), "data-hour") == hour
    sources = markup.values(party[3].open(party.match.get_absolute_url()).text, "src", ".scenery")
    assert [source.removeprefix("/static/common/").partition(".")[0] for source in sources] == pictures
