from ..scenario import Scenario


def test_the_silenced_is_named_keeps_a_turn_of_gestures_and_votes():
    game = Scenario("silencer wolf wolf seer - - -").night((1, "silence", 5)).until("speech", 5)
    assert [seat.seat for seat in game.public.seats if seat.silenced] == [5]
    assert "gestures" in game.public.script[-1].text
    assert game.until("vote").prompt(5, "vote")
    assert 5 not in game.until("night").until_asked(1, "silence").candidates
    assert not any(seat.silenced for seat in game.public.seats)
