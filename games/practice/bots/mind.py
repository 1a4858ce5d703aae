"""One bot's picture of the game: what its own view tells it, what it believes, and what it pretends to believe."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from functools import cached_property
from random import Random
from typing import NamedTuple

from games.common.hindsight import says_wolf
from games.common.vocabulary import Remark
from games.engine import events
from games.engine.abilities import Team
from games.engine.events import KINDS, Named
from games.engine.projection import Private
from games.engine.roles import ROLES
from games.engine.roles.awakened_seer import PAIR_READ
from games.engine.roles.bear_tamer import BearTamer
from games.engine.roles.cupid import LINK
from games.engine.roles.fox import SCENT
from games.engine.roles.little_girl import GLIMPSE
from games.engine.roles.shared import FOLLOW
from games.engine.roles.wild_child import ORPHANED
from games.engine.roles.witch import SAVE, VICTIM
from games.engine.verbs import Verb
from games.practice.bots import belief
from games.practice.bots.belief import Belief
from games.practice.bots.evidence import Evidence

LEANING = 1.5  # The largest random factor by which one listener favours or doubts a claimed seer.
SELF_BELIEF = 3  # A seer who may be a false one stands by his checks until the game speaks against them.


class Job(StrEnum):
    """A wolf's part by day. The values are the keys of the plans that players note at night."""

    FAKE_SEER = "claim"  # 悍跳
    CHARGE = "charge"  # 冲锋
    HOOK = "hook"  # 倒钩
    LIE_LOW = "lie_low"


class Company(NamedTuple):
    """What a bot knows of its table besides the game."""

    seed: str  # Shared by the table's bots, so that a pack agrees without talking. It reveals no card.
    people: frozenset[int] = frozenset()  # The seats that are not bots.
    plans: Mapping[int, str] = {}  # What those people planned on night 1. A bot reads only its own pack's.
    shows_self_destruct: bool = False  # In a rehearsal a wolf self-destructs, for the judge to practise on.
    has_puppet: bool = False  # By a house rule, the pack makes one more wolf of a good player.


class Mind:
    """One bot's state, rebuilt for each decision from only its seat's private view and the public evidence."""

    def __init__(self, me: Private, evidence: Evidence, company: Company) -> None:
        self.me, self.evidence, self.company = me, evidence, company
        self.seat, self.story = me.seat, evidence.story
        self.role = ROLES[me.card]
        self.is_wolf = (me.team or self.role.team).is_wolf
        self.is_seer = me.card == self.story.seer_card and not self.is_wolf

        self.results: dict[int, bool] = {}  # What its own checks showed, oldest first: is each a wolf?
        self.groups: list[tuple[int, ...]] = []  # Those in which it was shown a wolf, but not which seat.
        self.pack: tuple[int, ...] = ()  # The pack that met on night 1.
        self.wolves = {seat for seat, is_wolf in self.story.proven.items() if is_wolf}
        self.partners: set[int] = set()  # Those who die with it, such as a lover.
        self.victims: dict[int, int] = {}  # For a witch: the pack's victim, by night.
        self.saved: int | None = None
        self._read_notes()
        if self.role is BearTamer:
            for seats, growls in self.story.growls_beside(self.seat):
                self._note_group(seats, has_wolf=growls)
        self._narrow_groups()
        self.wolves.update(seat for seat, is_wolf in self._sure_results.items() if is_wolf)
        self.bound = self._bound()
        self.dear = {me.seat, *self.bound}

    def _read_notes(self) -> None:
        for note in self.me.notes:
            data, names = note.data, KINDS[note.kind].names
            if note.is_a(events.LEARNED):
                self.results[data["seat"]] = says_wolf(data["result"])
            elif note.is_a(PAIR_READ, GLIMPSE, SCENT):
                seats = tuple(data["seats"]) if "seats" in data else self.story.around(data["seat"], note.round)
                self._note_group(seats, has_wolf=data.get("result") != "good")
            elif names is Named.WOLVES:
                self.wolves.update(data["seats"])
                # Only those who met on night 1 know its plans and have a part in them.
                if note.is_a(events.PACK_MET) and note.round == 1 and not self.pack:
                    self.pack = tuple(data["seats"])
            elif names is Named.PARTNERS:
                self.partners.update(set(data["seats"]) - {self.seat})
            elif note.is_a(VICTIM) and data["seat"]:
                self.victims[note.round] = data["seat"]
            elif note.is_a(events.ACTED) and data["verb"] == SAVE.key:
                victim, dawn = self.victims.get(note.round), self.story.dawns[note.round - 1 : note.round]
                self.saved = None if dawn and victim in dawn[0] else victim  # A save that failed vouches for nobody.

    def _note_group(self, seats: tuple[int, ...], *, has_wolf: bool) -> None:
        if has_wolf:
            self.groups.append(seats)
        else:
            self.results |= {seat: False for seat in seats if seat != self.seat}

    def _narrow_groups(self) -> None:
        """Where all but one of a group are known to be good, that one is the wolf."""
        for group in self.groups:
            if len(left := [seat for seat in group if seat != self.seat and self.results.get(seat, True)]) == 1:
                self.results[left[0]] = True

    @property
    def _sure_results(self) -> dict[int, bool]:
        """A seer who may be a false one weighs his checks as the table does, once he has reported them."""
        return {} if self.is_seer and self.story.false_seers else self.results

    def _bound(self) -> set[int]:
        """The others on whom its own win hangs: its partners, the lovers that it made, and whom it follows."""
        is_released = any(note.is_a(ORPHANED, events.TOOK_OVER, events.TURNED) for note in self.me.notes)
        return {*self.partners, *self.named(LINK), *(() if is_released else self.named(FOLLOW))} - {self.seat}

    def named(self, verb: Verb) -> list[int]:
        """Every seat that the bot has picked with this verb, oldest first."""
        acts = (note.data for note in self.me.notes if note.is_a(events.ACTED))
        return [seat for act in acts if act["verb"] == verb.key for seat in act["to"]]

    def after_saying(self, remarks: Sequence[Remark]) -> "Mind":
        """The bot's mind once the table has heard these remarks, so that the rest of its speech agrees with them."""
        story = self.story
        if not any(remark.seats or remark.card for remark in remarks):
            return self
        return Mind(self.me, Evidence(story.after(story.speech(self.seat, remarks))), self.company)

    def chance(self, purpose: object, *, shared: bool = False) -> Random:
        """A random generator seeded by `purpose` and this seat. With `shared`, every bot gets the same sequence."""
        return Random(f"{self.company.seed}:{0 if shared else self.seat}:{purpose}")

    @property
    def friends(self) -> set[int]:
        """The seats that the bot will not harm."""
        return self.dear | self.wolves if self.is_wolf else self.dear

    @property
    def is_third_party(self) -> bool:
        """Whether it knows that it wins with neither camp."""
        if self.is_wolf:
            return bool(self.partners - self.wolves)
        is_bonded = bool(self.partners) and self.role.team is Team.CHANGING
        return self.role.team is Team.LONER or is_bonded or bool(self.partners & self.wolves)

    @property
    def follows_a_wolf(self) -> bool:
        """Whether it is no wolf, but knows that the player whose side it took is one."""
        return not self.is_wolf and bool(self.wolves.intersection(self.bound, self.named(FOLLOW)))

    @property
    def wants_exile(self) -> bool:
        """Whether it would win by today's vote: a card that opens the game by day does so for its own triumph."""
        return self.role.opens_by_day and bool(self.role.triumph) and self.story.public.round == 0

    @cached_property
    def impostors(self) -> list[int]:
        """The living who claim the unique card that this good bot holds, other than a rival seer."""
        story, card = self.story, self.me.card
        if self.is_wolf or self.is_seer or not story.is_single_good_card(card):
            return []
        return [seat for seat in story.claimants(card) if seat != self.seat and seat in story.living]

    @cached_property
    def jobs(self) -> dict[int, Job]:
        """The job of each bot in the pack. No bot fakes the seer if a human packmate plans to."""
        people = [seat for seat in self.pack if seat in self.company.people]
        is_taken = any(self.company.plans.get(seat) == Job.FAKE_SEER for seat in people)
        bots = [seat for seat in self.pack if seat not in people]
        draws = self.chance("jobs", shared=True)
        draws.shuffle(bots)
        jobs = {seat: draws.choice((Job.CHARGE, Job.CHARGE, Job.HOOK)) for seat in bots}
        if not self.story.seer_card:
            return dict.fromkeys(bots, Job.LIE_LOW)
        return jobs | ({} if is_taken else dict.fromkeys(bots[:1], Job.FAKE_SEER))

    @property
    def job(self) -> Job | None:
        return self.jobs.get(self.seat, Job.LIE_LOW) if self.is_wolf else None

    @cached_property
    def plays_seer(self) -> bool:
        """Whether the bot speaks as the seer, truly or not. A pack never puts up a second fake seer."""
        if self.is_seer or self.seat in self.story.seers:
            return True
        return self.job is Job.FAKE_SEER and not self.wolves.intersection(self.story.seers)

    @cached_property
    def belief(self) -> Belief:
        """A good bot's true belief. For a wolf it is the one that he acts out, as if he were good."""
        leanings = {seer: LEANING ** self.chance(f"lean{seer}").uniform(-1, 1) for seer in self.story.seers}
        if self.story.false_seers:
            leanings[self.seat] = SELF_BELIEF
        if self.is_wolf:
            return belief.form(self.evidence, self.seat, {}, leanings, self._seer_to_back())
        known = dict.fromkeys(self.victims.values(), False) | self._sure_results | dict.fromkeys(self.wolves, True)
        if any(note.is_a(events.TOOK_OVER) for note in self.me.notes):
            known |= dict.fromkeys(self.named(FOLLOW), False)  # Its good card was his.
        elif self.story.is_single_good_card(self.me.card):
            known |= dict.fromkeys(self.story.claimants(self.me.card), True)
        # It wins with these whatever they are, so it takes them at their word, and their accusers for liars.
        known |= dict.fromkeys(self.bound - self.story.proven.keys(), False)
        known.pop(self.seat, None)
        return belief.form(self.evidence, self.seat, known, leanings, self.seat if self.is_seer else None, self.groups)

    def _seer_to_back(self) -> int | None:
        """The claimant whom a wolf backs. He keeps his side unless that seer accuses him or is found out."""
        story = self.story
        if self.plays_seer:
            return self.seat
        credible = [
            seer
            for seer in story.seers
            if not (story.checks[seer].get(self.seat) or story.proven.get(seer) or story.is_disproved(seer))
            and seer not in story.slips
        ]
        if story.sides.get(self.seat) in credible:
            return story.sides[self.seat]
        wanted = (seer for seer in credible if (seer in self.wolves) == (self.job is not Job.HOOK))
        return next(wanted, None)

    @cached_property
    def table_belief(self) -> Belief:
        """What a good player with no knowledge of his own would think, which wolves use to choose their prey."""
        return belief.form(self.evidence, self.seat, {}, {})
