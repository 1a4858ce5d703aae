"""The view from above reaches exactly those whom the judge gave it to, for as long as they may have it."""

from collections import Counter
from random import Random

import pytest

from games.above import onlookers
from games.engine.boards import Deal
from games.models import CODE_ALPHABET
from tests import markup
from tests.depth import seeds
from tests.engine import driver
from tests.markup import keys_in, link_in
from tests.support.rooms import JUDGE_ONLY, NINE, SEVEN, Party, refusal
from tests.support.twins import LeakError, Pair

pytestmark = pytest.mark.django_db

CARDS = "Werewolf Werewolf Seer Witch Hunter Villager Villager"
STREAM = "?tv=stream"
HAS_SEEN = "has seen every card"
TOO_SOON = "only when out, and past any shot"


def cards_on(device, query=""):
    return markup.words(device.html(query), ".known .role")


def place_of(party, who):
    return next(seat.pk for seat in party.scene.seats if who in (seat.number, seat.name))


def give(party, who):
    return party.judge.send("above/give/", seat=place_of(party, who))


def code_on(screen):
    return markup.words(screen.open("stream/").text, ".screen-code b")


def stream_of(party):
    screen = party.visitor()
    party.judge.tap("above/give/", stream=code_on(screen))
    return screen


def move_seat_6(party, device):
    party.judge.open()  # Her page tells the room its address.
    device.tap(link_in(party.judge.tap(party.seat_url(6, "handover"))))


def with_seat_6_looking_on():
    party = Party().night(kill=6).until("speech")
    give(party, 6)
    assert cards_on(party[6]) == CARDS
    return party


def test_only_the_spectator_who_is_given_it_sees_the_cards_and_the_table_is_told(wires):
    party = Party()
    ann, others = party.spectator("Ann"), [party.spectator("Bo"), party.visitor(), party[6]]
    sockets = [*map(wires.connect, others), wires.connect(party.visitor(), "tv=1"), wires.connect(ann, "tv=1")]
    sockets.append(wires.connect(party.visitor(), "tv=stream"))
    own = wires.connect(ann)
    assert "Seer" not in own.reads()

    give(party, "Ann")
    party.next()
    party[3].act("check", 1)
    assert markup.words(own.regions()["acts"]) == "Night 1 The pack: seats 1, 2. Seat 3 learns about seat 1: a wolf."
    assert cards_on(ann) == CARDS
    for socket in sockets:
        frames = "".join(socket.take())
        assert "Can see every card: Ann" in frames
        assert "Seer" not in frames
        assert "learns" not in frames
    assert "to Ann." in party[2].panel("log")

    party.judge.tap("above/take/", seat=place_of(party, "Ann"))
    assert "You are watching" in own.reads()
    assert cards_on(ann) == ""
    assert "Can see every card" not in party[2].html()
    assert "taken from Ann." in party[2].panel("log")


def test_it_is_read_only_and_holds_no_sealed_ballot_suspicion_or_plan():
    party = Party().next()
    ann = party.spectator("Ann")
    give(party, "Ann")
    before = ann.html()
    party[6].act("suspect", 1)
    party[7].tap("plan/", plan=markup.value(party[7].panel("plan"), "value", "[name=plan]:not([value=''])"))
    assert ann.html() == before
    party.until("vote")
    before = ann.html()
    party[3].act("vote", 1)
    assert ann.html() == before
    assert keys_in(before) == []
    refusal(ann.send("act/", key=party.key(0, "next")), 403)
    for panel in "above", "undo", "corrections", "shouts":
        assert refusal(ann.ask_for(panel), 403) == JUDGE_ONLY


def test_a_hunter_who_is_sheriff_waits_for_his_shot_his_last_words_and_the_badge():
    party = Party(NINE, rules={}).night().until("speech").correct("set_badge", 5).until("vote")
    assert TOO_SOON in refusal(give(party, 5))
    party[1].act("vote", 5)
    for step in "pause_death", "last_words", "badge":
        assert TOO_SOON in refusal(give(party.until(step), 5))
        assert not markup.has(party.judge.panel("above"), "[type=checkbox]")
    party.next()
    assert markup.words(party.judge.panel("above"), ".choice") == f"5 {party.name(5)}"
    give(party, 5)
    assert cards_on(party[5]).startswith(CARDS)
    assert "Can see every card: seat 5" in party[1].reads()


def test_he_keeps_it_through_a_later_players_last_words():
    party = with_seat_6_looking_on().until("vote")
    party[1].act("vote", 2)
    party.until("last_words").next().undo()
    assert (party.step, cards_on(party[6])) == ("last_words", CARDS)


@pytest.mark.parametrize("mend", [lambda party: party.correct("bring_back", 6), Party.undo], ids=["back", "undo"])
def test_it_goes_when_he_has_a_part_in_the_game_again_and_does_not_return(mend):
    party = with_seat_6_looking_on()
    mend(party)
    assert cards_on(party[6]) == ""
    assert "taken from seat 6." in party[1].reads()
    party.until("vote")
    assert cards_on(party[6]) == ""


def test_it_does_not_follow_a_seat_to_another_phone():
    party = with_seat_6_looking_on()
    new = party.visitor()
    move_seat_6(party, new)
    assert markup.has(new.html(), "[data-me='6']")
    assert cards_on(new) == cards_on(party[6]) == ""
    move_seat_6(party, party[6])
    assert (markup.has(party[6].html(), "[data-me='6']"), cards_on(party[6])) == (True, "")


def link_to(party, number):
    party.judge.open()
    return link_in(party.judge.tap(party.seat_url(number, "handover")))


@pytest.mark.parametrize("is_taken_back", [False, True])
def test_a_living_seat_moves_to_no_device_that_has_had_it_until_the_next_game(is_taken_back):
    party = Party()
    ann, screen = party.spectator("Ann"), stream_of(party)
    give(party, "Ann")
    if is_taken_back:
        party.judge.tap("above/take/", seat=place_of(party, "Ann"))
        party.judge.tap("above/take/", stream="")
    link = link_to(party, 2)
    for device in ann, screen:
        assert HAS_SEEN in refusal(device.send(link))
        assert HAS_SEEN in refusal(device.send(party.seat_url(2, "claim")))
    party.visitor().tap(link)
    party.end().judge.tap("again/")
    party.deal()
    ann.tap(link_to(party, 3))
    assert markup.has(ann.html(), "[data-me='3']")


def test_a_player_who_was_brought_back_can_return_to_his_own_phone_but_take_no_other_seat():
    party = with_seat_6_looking_on()
    party.correct("bring_back", 6)
    move_seat_6(party, party.visitor())
    assert HAS_SEEN in refusal(party[6].send(link_to(party, 2)))
    move_seat_6(party, party[6])
    assert markup.has(party[6].html(), "[data-me='6']")


def test_it_ends_with_the_game_even_if_that_is_reopened():
    party = with_seat_6_looking_on()
    screen = stream_of(party)
    party.end().undo()
    assert cards_on(party[6]) == cards_on(screen, STREAM) == ""
    party.judge.tap("above/give/", **markup.fields(party.judge.panel("above"), "[name=stream]"))
    assert cards_on(screen, STREAM) == CARDS
    party.end().judge.tap("again/")
    assert "No game is being played." in refusal(give(party, 6))
    party.deal()
    assert cards_on(screen, STREAM) == ""
    assert "Can see every card" not in party[1].html()


def test_an_ending_that_waits_for_the_judge_is_not_shown_early():
    party = Party(("werewolf", *SEVEN[2:])).night().until("speech")
    ann = party.spectator("Ann")
    give(party, "Ann")
    party.correct("put_out", 1)
    assert party.step == "verdict"
    assert (cards_on(ann).split()[0], markup.has(ann.html(), ".known.out")) == ("Werewolf", False)


def test_nobody_but_a_judge_gives_it_or_takes_it_back():
    hosted, judged = Party(host=True), Party()
    for party, giver in (hosted, hosted.judge), (judged, judged[2]), (judged, judged.visitor()):
        ann = party.spectator(name := f"Ann{len(party.scene.seats)}")
        for path in "above/give/", "above/take/":
            assert refusal(giver.send(path, seat=place_of(party, name)), 403) == JUDGE_ONLY
            assert refusal(giver.send(path, stream=code_on(ann)), 403) == JUDGE_ONLY
        assert "View from above" not in giver.panel("sharing")
        assert cards_on(ann) == cards_on(ann, STREAM) == ""
    assert "View from above" in judged.judge.panel("sharing")


def test_a_streams_code_opens_one_page_of_one_device():
    party = Party()
    first = stream_of(party)
    assert cards_on(first, STREAM) == CARDS
    assert "Can see every card: the stream's screen" in party[1].reads()
    assert cards_on(first) == cards_on(first, "?tv=1") == cards_on(party.judge, STREAM) == ""
    second = stream_of(party)
    assert (cards_on(first, STREAM), cards_on(second, STREAM)) == ("", CARDS)
    party.judge.tap("above/take/", stream="")
    assert cards_on(second, STREAM) == ""


def test_a_players_own_phone_cannot_pass_for_a_stream():
    party = Party()
    assert "player's phone" in refusal(party.judge.send("above/give/", stream=code_on(party[1])))
    screen = stream_of(party.night(kill=6).until("speech"))
    move_seat_6(party, screen)
    assert cards_on(screen, STREAM) == ""


def test_a_code_is_read_as_people_type_it_and_a_slip_is_refused():
    party = Party()
    screen = party.visitor()
    code = code_on(screen)
    slip = next(letter for letter in CODE_ALPHABET if letter != code[0]) + code[1:]
    for typed in slip, code[:-1], "", "狼" * 8:
        assert "not a screen's code" in refusal(party.judge.send("above/give/", stream=typed))
    for _twice in range(2):
        party.judge.tap("above/give/", stream="".join(chr(ord(c) + 0xFEE0) for c in code.lower().replace(" ", "-")))
    assert (cards_on(screen, STREAM), len(party.room.notices)) == (CARDS, 1)


@pytest.mark.slow
def test_whoever_may_have_it_is_never_asked_or_heard_again():
    checked = Counter()
    for seed in seeds(25, 1000):
        random = Random(seed)
        game, finished = driver.new_game(random), set()
        for _command in driver.moves(game, random):
            public = game.public
            finished |= {one.seat for one in public.seats if onlookers.has_finished(public, game.events, one.seat)}
            assert not finished & {public.speaker, *(prompt.seat for prompt in game.prompts())}, (seed, public.step)
            checked[public.step] += bool(finished)
    assert min(checked[step] for step in ("night", "vote", "last_words", "pause_death")) > 0


def twins_with_onlookers(clock, wires):
    """The seer and a villager change places. A second spectator and a stream have the view in both rooms."""
    exchanged = (*SEVEN[:2], SEVEN[5], *SEVEN[3:5], SEVEN[2], SEVEN[6])
    pair = Pair([Deal(SEVEN, ()), Deal(exchanged, ())], clock, wires, seed=1)
    for twin in pair.twins:
        ann = twin.spectator("Ann")
        give(twin, "Ann")
        assert cards_on(ann) == cards_on(stream_of(twin), STREAM) != ""
    return pair


@pytest.mark.slow
def test_everybody_else_gets_the_same_bytes_whatever_the_onlookers_see(clock, wires):
    compared = twins_with_onlookers(clock, wires).run(8, 0.2)
    assert min(compared[viewer] for viewer in ("player", "spectator", "visitor", "tv")) >= 8


def test_that_comparison_notices_a_view_that_reaches_every_spectator(clock, wires, monkeypatch):
    monkeypatch.setattr(onlookers, "includes", lambda scene, viewer: viewer.is_stream or viewer.seat in scene.waiting)
    with pytest.raises(LeakError, match="of spectator"):
        twins_with_onlookers(clock, wires).run(8, 0.2)
