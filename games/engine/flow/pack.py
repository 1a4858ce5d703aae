"""The pack: who is in it, who knows it, and how it reaches one choice."""

from collections import Counter
from dataclasses import dataclass, field

from .. import events
from ..events import Kind
from ..prompts import JUDGE, Command, Offer, Prompt
from ..table import Table
from ..verbs import KILL, PUPPET
from ..words import Line, _, say


def muster(table: Table) -> None:
    """Settles who is in the pack tonight. It is called at dusk, once nobody can still choose another card."""
    for ability in table.abilities():
        ability.at_dusk()
    if not table.pack:
        for seat in table.living:
            if table[seat].role.inherits_pack and table[seat].is_wolf:
                table.join_pack(seat)


def introduce(table: Table) -> None:
    """Tells the wolves what they may know of each other and do not know yet."""
    pack = table.pack
    outsiders = [table[seat] for seat in table.wolves if seat not in pack]
    _name(table, events.PACK_MET, pack, pack + tuple(wolf.seat for wolf in outsiders if wolf.role.knows_pack))
    _name(table, events.PACK_ALLY, tuple(wolf.seat for wolf in outsiders if wolf.role.known_to_pack), pack)


def _name(table: Table, kind: Kind, seats: tuple[int, ...], listeners: tuple[int, ...]) -> None:
    def knows(listener: int) -> bool:
        notes = table[listener].notes
        return set(seats) <= {seat for note in notes if note.is_a(kind) for seat in note.data["seats"]}

    if audience := tuple(sorted(seat for seat in listeners if not knows(seat))):
        table.tell(audience, kind, seats=list(seats))


def hunt(table: Table) -> Offer | None:
    night = table.night
    if night.no_hunt or night.pack_rests:
        table.tell(table.pack, events.NO_HUNT)
        return None
    prey = tuple(seat for seat in table.living if table[seat].role.may_be_prey or table[seat].powerless)
    forced = tuple(seat for seat in prey if seat in night.forced_prey)

    def kill(choice: Command) -> None:
        night.prey = choice.target

    ask = Line(_("The pack must kill one of {seats}."), (("seats", forced),)) if forced else Line(KILL.ask)
    return Offer(Prompt(JUDGE, KILL, ask, forced or prey, 1, 1, may_pass=not forced), kill) if prey else None


def name_puppet(table: Table) -> Offer | None:
    def name(choice: Command) -> None:
        table[choice.target].is_puppet = True
        table.tell(table.pack, events.PUPPET_NAMED, seats=[choice.target])

    seats = tuple(table.beside_wolves())
    return Offer(Prompt(JUDGE, PUPPET, Line(PUPPET.ask), seats, 1, 1, may_pass=False), name) if seats else None


@dataclass(eq=False)
class JointChoice:
    """One question put to every pack wolf. The judge can also answer it for them all."""

    table: Table
    offer: Offer
    wolves: tuple[int, ...]
    picks: dict[int, Command] = field(default_factory=dict)
    confirmed: set[int] = field(default_factory=set)
    decided: bool = False

    def voice(self, seat: int) -> Offer:
        prompt = self.offer.prompt
        ask = say(_("{reason} You must all agree."), reason=prompt.ask) if self._must_agree else prompt.ask
        candidates = self.offer.shortlist or prompt.candidates
        return Offer(prompt._replace(seat=seat, ask=ask, joint=True, candidates=candidates))

    def go_on_without(self, seats: set[int]) -> None:
        self.wolves = tuple(wolf for wolf in self.wolves if wolf not in seats)
        self.picks = {wolf: pick for wolf, pick in self.picks.items() if wolf not in seats}
        self.confirmed -= seats

    @property
    def is_confirmed(self) -> bool:
        return len(self.confirmed) == len(self.wolves)

    @property
    def _must_agree(self) -> bool:
        return self.table.rules["pack_decides"] == "unanimous" and len(self.wolves) > 1

    @property
    def is_split(self) -> bool:
        """Whether the pack must be unanimous and its picks differ."""
        return self._must_agree and len({pick.to for pick in self.picks.values()}) > 1

    def tell_of_split(self, *, is_drawn: bool) -> None:
        picks = [[wolf, pick.target if pick.to else None] for wolf, pick in sorted(self.picks.items())]
        self.table.tell(self.wolves, events.PACK_SPLIT, verb=self.offer.prompt.verb.key, picks=picks, drawn=is_drawn)

    def outcome(self) -> Command | None:
        """None if the pack named nobody. A wolf who has not answered is not counted."""
        counts = Counter(() if pick.passed else pick.to for pick in self.picks.values())
        if not counts or self.is_split:
            return None
        leaders = [to for to, count in counts.items() if count == max(counts.values())]
        [to] = self.table.draw(f"pack:{self.offer.prompt.verb.key}", leaders)
        return self.offer.prompt.answer(to) if to else None
