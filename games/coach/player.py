"""What the coach may ask about a player when it chooses his tip. He knows all of it, so no tip can leak a secret."""

from collections.abc import Callable
from typing import NamedTuple

from games.coach.lines import Situation
from games.engine import card_text, events
from games.engine.clauses import USUAL, line_of
from games.engine.events import KINDS, Event, Named
from games.engine.presets import BASE_CARDS
from games.engine.projection import Private
from games.engine.roles import ROLES
from games.engine.verbs import BADGE, ELECT, VOTE, Intent, Verb
from games.room.screens.card import reader_of


class Player(NamedTuple):
    """One player in his situation, with what he alone knows."""

    now: Situation
    me: Private

    def is_asked(self, *verbs: Verb) -> bool:
        return self.me.prompt is not None and self.me.prompt.verb in verbs

    @property
    def uses_gift(self) -> bool:
        """Whether his question comes from a gift, which may have the same verb as his card's act."""
        return self.me.prompt is not None and self.me.prompt.gift

    def aims_to(self, intent: Intent) -> bool:
        """Whether a power asks him to pick players for this purpose. Ballots have an intent too, and are no power."""
        prompt = self.me.prompt
        if prompt is None or prompt.decoy or not prompt.candidates or self.is_asked(VOTE, ELECT, BADGE):
            return False
        return prompt.verb.intent is intent

    @property
    def may_pass(self) -> bool:
        return self.me.prompt is not None and self.me.prompt.may_pass

    @property
    def has_own_tip(self) -> bool:
        """Whether his card's tip still applies, and has not given way to his camp's."""
        reader = reader_of(self.now.board, self.now.rules, self.now.public, self.me)
        return card_text.tip(reader) == line_of(reader.card.tip, reader)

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
