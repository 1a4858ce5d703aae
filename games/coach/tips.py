"""The coach's tip: what a player with this card might do in this step. It shows only on the held card.

It is chosen from what its reader knows. Where no rule applies, the card keeps its own tip.
"""

from collections.abc import Callable
from typing import NamedTuple

from games.coach.lines import Situation
from games.engine import events
from games.engine.clauses import USUAL
from games.engine.events import KINDS, Event, Named
from games.engine.presets import BASE_CARDS
from games.engine.projection import Private
from games.engine.roles import ROLES
from games.engine.roles.shared import CHECK, GUARD, POISON, REVEAL, SHOOT
from games.engine.roles.witch import SAVE
from games.engine.verbs import BADGE, CONSENT, ELECT, KILL, PUPPET, RUN, VOTE, Verb
from games.engine.words import _


class Player(NamedTuple):
    """One player in his situation, with what he alone knows."""

    now: Situation
    me: Private

    def is_asked(self, verb: Verb) -> bool:
        prompt = self.me.prompt
        return prompt is not None and prompt.verb is verb and not prompt.gift

    def may_pick(self, seats: set[int]) -> bool:
        return self.me.prompt is not None and not seats.isdisjoint(self.me.prompt.candidates)

    @property
    def may_spare_teammates(self) -> bool:
        """Whether he has teammates, and his question also offers somebody outside the pack."""
        return bool(self.teammates) and self.may_pick({seat.seat for seat in self.now.public.seats} - {*self.me.pack})

    def notes(self, kind: events.Kind) -> list[Event]:
        return [note for note in self.me.notes if note.is_a(kind)]

    def holds(self, *cards: str) -> bool:
        """Whether he has one of these cards, with its power and on the side that it was dealt to."""
        return self.me.card in cards and self.me.team is None and not self.notes(events.POWERLESS)

    @property
    def has_decoy(self) -> bool:
        return self.me.prompt is not None and self.me.prompt.decoy

    @property
    def partners(self) -> set[int]:
        """Those whose death would be his too."""
        bonds = (note for note in self.me.notes if KINDS[note.kind].names is Named.PARTNERS)
        return {seat for note in bonds for seat in note.data["seats"]} - {self.me.seat}

    @property
    def teammates(self) -> set[int]:
        return set(self.me.pack) - {self.me.seat}

    @property
    def _wins_with_his_camp(self) -> bool:
        return ROLES[self.me.card].wins == (USUAL,) and not self.partners

    @property
    def is_good(self) -> bool:
        return self._wins_with_his_camp and (self.me.team or ROLES[self.me.card].team).is_class

    @property
    def is_wolf(self) -> bool:
        return self._wins_with_his_camp and (self.me.team or ROLES[self.me.card].team).is_wolf

    @property
    def is_exposed(self) -> bool:
        """Whether the table has seen his card, or has seen him self-destruct."""
        return self.now.own.card is not None or self._was_named_by(events.BLAST)

    @property
    def left_like_anyone(self) -> bool:
        """By a vote or in the night. Other ways out, such as a duel, may tell the table his camp."""
        return self._was_named_by(events.EXILE) or self._was_named_by(events.DAWN)

    def _was_named_by(self, kind: events.Kind) -> bool:
        told = (event.data for event in self.now.public.log if event.is_a(kind))
        return any(self.me.seat in (data.get("seat"), *data.get("seats", ())) for data in told)

    @property
    def is_to_speak(self) -> bool:
        """Whether he is alive, and has the floor or is waiting for it."""
        now = self.now
        return now.own.alive and not now.own.silenced and (now.speaks or now.seat in now.public.upcoming)

    @property
    def listens(self) -> bool:
        return self.now.own.alive and self.now.public.step.is_speech

    @property
    def says_last_words(self) -> bool:
        return self.now.speaks and not self.now.own.alive

    @property
    def is_seer(self) -> bool:
        """A good player who believes that he is the seer, and has a result to tell."""
        return self.is_good and self.holds("seer") and bool(self.notes(events.LEARNED))

    @property
    def has_double(self) -> bool:
        """Whether some card on the board is shown to its holder as his."""
        return any(card.looks_like is ROLES[self.me.card] for card in self.now.board)

    @property
    def wolves_found(self) -> set[int]:
        """Only among the base cards, and with no puppet, is a check beyond doubt."""
        if self.now.rules["puppet"] or any(card.key not in BASE_CARDS for card in self.now.board):
            return set()
        return {note.data["seat"] for note in self.notes(events.LEARNED) if note.data["result"] == "wolf"}

    def has_on_board(self, key: str) -> bool:
        return ROLES[key] in self.now.board


class Rule(NamedTuple):
    applies: Callable[[Player], object]
    text: str


# The first that applies is shown.
TIPS = (
    # The night, and the pauses by day.
    Rule(
        lambda he: he.has_decoy and he.now.public.dark,
        _("This question is only cover. Give any answer: it changes nothing."),
    ),
    Rule(
        lambda he: he.has_decoy and he.me.prompt and (he.me.prompt.candidates or he.me.prompt.options),
        _("You have no power to use now. Tap “Pass”, and confirm."),
    ),
    Rule(lambda he: he.has_decoy, _("You have no power to use now. Tap “No”, and confirm.")),
    Rule(
        lambda he: he.is_asked(KILL) and not he.teammates,
        _("You choose alone tonight. Pick whoever is most likely to find you out."),
    ),
    Rule(lambda he: he.is_asked(KILL) and he.now.is_solo, _("You pick first, and your teammates follow you.")),
    Rule(
        lambda he: he.is_asked(KILL) and he.now.rules["pack_decides"] == "unanimous",
        _("You must all pick the same player. Your teammates' picks show above."),
    ),
    Rule(
        lambda he: he.is_asked(KILL) and he.may_spare_teammates,
        _("Pick somebody who is not a teammate. All your picks show under the question. A tie is drawn by lot."),
    ),
    Rule(
        lambda he: he.is_asked(CHECK) and he.holds("seer"),
        _("Pick somebody you are unsure of. Then hold your card for the answer."),
    ),
    Rule(
        lambda he: he.is_asked(SAVE) and he.holds("witch") and he.now.public.round == 1,
        _("Most witches save on night 1. You have only this one antidote."),
    ),
    Rule(
        lambda he: he.is_asked(SAVE) and he.holds("witch"),
        _("This is your only antidote. Use it if you think they are on your side."),
    ),
    Rule(
        lambda he: he.is_asked(POISON) and he.holds("witch"),
        _("This is your only poison. Unless you are fairly sure, tap “Pass”."),
    ),
    Rule(
        lambda he: he.is_asked(GUARD) and he.holds("guard") and he.is_good,
        _("Protect whoever the wolves would most like to be rid of."),
    ),
    Rule(
        lambda he: he.is_asked(CONSENT),
        _("Only the wolves' answers count, and nobody sees yours. Unless you mean to give up, tap “No”."),
    ),
    Rule(
        lambda he: he.is_asked(PUPPET),
        _("Pick whoever may have a power: it will fail, and they will never know why."),
    ),
    Rule(lambda he: he.is_asked(SHOOT), _("You really can shoot. Pick an enemy, or tap “Pass” if you are unsure.")),
    Rule(
        lambda he: he.is_asked(REVEAL) and he.holds("idiot", "fool"),
        _("Show your card, and you stay in the game."),
    ),
    # The sheriff.
    Rule(lambda he: he.is_asked(RUN) and he.is_seer, _("Run for sheriff, and use your speech to say what you saw.")),
    Rule(lambda he: he.is_asked(RUN), _("In a first game it is easiest to stay out, listen, and then vote.")),
    Rule(lambda he: he.is_asked(ELECT) and he.is_good, _("Vote for the candidate you believe most.")),
    Rule(lambda he: he.is_asked(BADGE), _("Make a sheriff of whoever will help your side most.")),
    # Speeches.
    Rule(
        lambda he: he.says_last_words and he.is_wolf and he.is_exposed,
        _("Everyone knows that you are a wolf. You need say nothing more."),
    ),
    Rule(
        lambda he: he.says_last_words and he.is_wolf and he.left_like_anyone,
        _("Your card stays hidden, so speak as a good player to the end."),
    ),
    Rule(
        lambda he: he.says_last_words and he.is_good,
        _("Say what your card is, all that you know, and whom you suspect."),
    ),
    Rule(
        lambda he: he.is_to_speak and he.is_seer,
        _("Say that you are the seer, whom you checked, and what you saw."),
    ),
    Rule(
        lambda he: he.listens and he.is_seer and he.has_double,
        _("Another player may honestly think they are the seer. Either of you may be wrong."),
    ),
    Rule(lambda he: he.listens and he.is_seer, _("You are the only seer. Anyone else who says so is lying.")),
    Rule(
        lambda he: he.is_to_speak and he.is_good and he.holds("witch", "hunter", "guard") and not he.is_exposed,
        _("Just say that you are good. Name your card only if the vote turns on you."),
    ),
    Rule(
        lambda he: he.is_to_speak and he.is_wolf and not he.is_exposed and he.has_on_board("villager"),
        _("Say that you are a villager, and name somebody you suspect."),
    ),
    # The vote.
    Rule(
        lambda he: he.is_asked(VOTE) and he.may_pick(he.partners),
        _("If your partner goes out, so do you. Vote for somebody else."),
    ),
    Rule(
        lambda he: he.is_asked(VOTE) and he.is_seer and he.may_pick(he.wolves_found),
        _("You have found a wolf who is still in. Vote for them."),
    ),
    Rule(lambda he: he.is_asked(VOTE) and he.is_good, _("Vote for whoever you suspect most. A guess will do.")),
    Rule(
        lambda he: he.is_asked(VOTE) and he.is_wolf and he.may_spare_teammates,
        _("Vote for somebody who is not a teammate, and whom others suspect too."),
    ),
    Rule(lambda he: he.is_asked(VOTE) and he.is_wolf, _("Vote as the others are likely to, so as not to stand out.")),
    Rule(
        lambda he: he.is_asked(VOTE),
        _("Before you vote, read again above how you win."),
    ),
)


def tip(now: Situation, me: Private) -> str:
    """Untranslated, and blank where the card's own tip will do."""
    player = Player(now, me)
    return next((rule.text for rule in TIPS if rule.applies(player)), "")
