"""A game whose every act a test chooses."""

from tests.support.rooms import Party


class Entered(Party):
    """Wolves 1 and 2, the given cards from seat 3 on, and villagers up to seat 9. The judge enters every act."""

    def __init__(self, *cards, spares=(), settings=(), **rules):
        cards = ("werewolf", "werewolf", *cards, *["villager"] * (7 - len(cards)))
        super().__init__(cards, spares=spares, rules={"sheriff": False, "night": "in_turn", **rules}, **dict(settings))

    def enter(self, seat, verb, *to, **fields):
        for _ in range(60):
            if any(prompt.verb.key == verb for prompt in self.game.prompts(seat)):
                break
            self.next()
        self.judge.tap("act/", key=self.key(seat, verb), to=to, **fields)
        return self

    def vote(self, voters_by_target, verb="vote"):
        self.until(verb)
        for target, voters in voters_by_target.items():
            for voter in voters:
                self[voter].act(verb, target)
        return self
