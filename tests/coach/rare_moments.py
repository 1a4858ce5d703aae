"""Questions that random games seldom reach. Each is a game that has been played up to one, and the seat asked."""

from tests.engine.scenario import Scenario


def asked(game, seat, verb):
    assert game.until_asked(seat, verb)
    return game.game, seat


def second_night(game):
    return game.night().finish_day()


def mist_on_wolves_alone():
    game = Scenario("alchemist wolf wolf wolf seer - - - -")
    game.act(1, "mist", 2, 3, 4)
    return asked(game, 2, "kill")


def warden_in_his_own_pair():
    game = second_night(Scenario("warden wolf seer witch - - -"))
    game.act(1, "pair", 1, 3)
    return asked(game, 1, "betray")


def maid_devouring(seat, verb):
    game = second_night(Scenario("eclipse_maid wolf seer dreamweaver radiant_earl - - -"))
    game.act(1, "devour", seat)
    return asked(game, 1, verb)


def helper_of_a_poison():
    game = Scenario("awakened_witch wolf wolf seer - - -")
    game.act(1, "poison", 2)
    game.act(1, "enlist", 4)
    return asked(game, 4, "veto")


def lover_with_poison():
    game = Scenario("poisoner cupid wolf wolf seer - - -")
    game.act(2, "link", 1, 3)
    return asked(second_night(game), 1, "poison")


def loner_with_a_gift(verb):
    game = Scenario("piper merchant wolf wolf seer - - -")
    game.act(2, "gift", 1, verb)
    return asked(game, 1, verb)


def rare_moments():
    return [
        mist_on_wolves_alone(),
        warden_in_his_own_pair(),
        maid_devouring(3, "check"),
        maid_devouring(5, "shield"),
        helper_of_a_poison(),
        lover_with_poison(),
        loner_with_a_gift("poison"),
        loner_with_a_gift("guard"),
    ]
