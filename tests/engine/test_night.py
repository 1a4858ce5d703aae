import pytest

from games.engine.words import RefusedError

from .scenario import Scenario

BOARD = "wolf wolf seer witch guard hunter - -"


def calls(game):
    """The title of each step of the coming night."""
    titles = []
    game.until("night")
    while game.step == "night":
        titles.append(game.public.title.text)
        game.next()
    return titles


def test_a_board_with_no_dusk_role_has_no_dusk():
    assert calls(Scenario(BOARD)) == ["First half", "Second half"]
    assert calls(Scenario("wolf wolf magician witch - -")) == ["Dusk", "First half", "Second half"]


def test_with_eyes_closed_roles_are_called_in_order_and_the_hunter_only_in_night_1():
    game = Scenario(BOARD, night="in_turn")
    assert calls(game) == ["Werewolves", "Seer", "Guard", "Witch", "Witch", "Hunter"]
    assert calls(game) == ["Werewolves", "Seer", "Guard", "Witch", "Witch"]


def test_the_dead_and_the_spare_are_still_called():
    game = Scenario("wolf wolf seer thief guard - -", spares="witch -", night="in_turn").night(kill=3)
    assert calls(game) == ["Werewolves", "Seer", "Guard", "Witch", "Witch"]


def test_with_eyes_closed_only_the_called_role_is_asked():
    game = Scenario(BOARD, night="in_turn").until("night", 1)
    assert [(prompt.seat, prompt.verb.key) for prompt in game.game.prompts()] == [(3, "check"), (0, "next")]


@pytest.mark.parametrize(("seat", "verb"), [(3, "check"), (5, "guard")])
def test_the_seer_and_the_guard_may_act_in_either_half_but_only_once(seat, verb):
    late = Scenario(BOARD).until("night", 1)
    late.decline(seat, "suspect")
    late.do(seat, verb, 7)
    assert [act["to"] for act in late.notes(seat, "acted")] == [[7]]

    early = Scenario(BOARD).until("night")
    early.do(seat, verb, 7)
    assert early.until_asked(seat, verb) is None


def test_a_late_guard_still_stops_the_kill():
    game = Scenario(BOARD).until("night")
    game.judge("kill", 7)
    game.next()
    assert game.dawn((5, "guard", 7)) == []


def test_passing_the_decoys_leaves_the_real_questions_open():
    game = Scenario(BOARD).until("night")
    game.judge("pass_decoys")
    assert [prompt.seat for prompt in game.game.prompts() if not prompt.interrupt] == [0, 1, 2, 3, 5]


def test_a_step_does_not_end_with_its_last_answer():
    game = Scenario(BOARD).until("night")
    before = game.public
    game.judge("pass_decoys")
    for act in (0, "kill", 7), (3, "check", 1), (5, "guard", 8):
        game.do(*act)
    assert game.game.idle
    assert game.public == before


def test_a_must_cannot_be_passed_and_its_timeout_is_drawn_from_the_seed():
    def lovers(seed):
        game = Scenario("cupid wolf wolf seer - - - -", seed=seed).until("night")
        with pytest.raises(RefusedError):
            game.decline(1, "link")
        return tuple(game.night().told("lovers")[0]["seats"])

    assert lovers(1) == lovers(1)
    assert len({lovers(seed) for seed in range(10)}) > 3


def test_a_must_lapses_for_one_who_cannot_act():
    game = Scenario("nightmare wolf dreamweaver seer - - -").night((1, "fear", 3))
    assert (game.notes(3, "blocked"), game.notes(3, "acted")) == ([{"seat": 3}], [])


def test_two_wolf_attacks_on_one_player_count_as_one():
    board = "younger_brother elder_brother wolf witch elder - - - -"
    for extra, target in ([], 5), ([(4, "save")], 6):
        game = Scenario(board).night()
        game.exile(2)
        assert game.dawn((1, "avenge", target), *extra, kill=target) == []
