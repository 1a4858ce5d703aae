"""One step of the night: each seat answers the step's questions in order, whether real or decoys."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from ..abilities import Ability
from ..flow_versions import SECOND_FLOW
from ..prompts import JUDGE, Command, Offer
from ..table import Table
from ..turns import Turn
from . import decoys, pack
from .pack import JointChoice
from .schedule import HUNT, PUPPET_TURNS, Slot
from .steps import Outstanding, Step

Done = set[tuple[Turn, int]]  # The turns that have been answered tonight, each with the seat that answered.


def actors(table: Table, turn: Turn, call_number: int = 0) -> list[Ability]:
    """Who holds this turn, or has been asked to take part in it, and can act tonight."""
    holders = [ability for seat in table.living for ability in table[seat].powers if turn in ability.turns]
    holders += (errand for errand in table.night.errands if errand.turn is turn)
    return [
        ability
        for ability in holders
        if ability.seat not in table.night.blocked and call_number in (0, ability.player.call_number)
    ]


@dataclass(eq=False)
class NightStep(Step):
    """A step in which each seat works through the same list of questions at its own pace.

    A seat gets a real question where it holds one of the slot's turns, and otherwise a decoy or, with eyes closed,
    nothing. The judge has a question of her own only where the pack chooses together.
    """

    number: int = 0  # Its place in the night.
    slots: list[Slot] = field(default_factory=list)
    with_decoys: bool = False
    call_number: int = 0
    later: frozenset[Turn] = frozenset()  # The turns that the night's later steps ask, if they are still unanswered.
    done: Done = field(default_factory=set)  # The night's steps share it, so that a turn that may wait is asked once.

    position: dict[int, int] = field(default_factory=dict, init=False)  # The slot that each seat has reached.
    asked: dict[int, Turn] = field(default_factory=dict, init=False)  # The turn behind each real prompt.
    holders: dict[Turn, list[Ability]] = field(default_factory=dict, init=False)
    joint: dict[int, JointChoice] = field(default_factory=dict, init=False)  # The pack's choice in each slot.

    @property
    def at(self) -> int:
        return self.number

    def refresh(self) -> None:
        if self.position:  # Nothing needs asking again, since corrections that could matter wait for dawn.
            self._excuse_the_gone()
            return
        wolves = tuple(seat for seat in self.table.pack if not self.table[seat].gone)
        for index, slot in enumerate(self.slots):
            for turn in slot.turns:
                self.holders[turn] = actors(self.table, turn, self.call_number)
                if turn.by_pack and wolves and (offer := self._pack_offer(turn)):
                    self.joint[index] = JointChoice(self.table, offer, wolves)
        for seat in (JUDGE, *self.table.living):
            self._ask(seat, 0)

    def _excuse_the_gone(self) -> None:
        """Drops the questions of whoever has left the table in this step. The pack goes on without his pick."""
        gone = {player.seat for player in self.table.players if player.gone}
        for seat in gone & self.open.keys():
            self._ask(seat, 0)
        for index, joint in self.joint.items():
            if joint.decided or gone.isdisjoint(joint.wolves):
                continue
            joint.go_on_without(gone)
            if not joint.wolves:
                joint.decided = True
                self._leave_slot(index)
            elif joint.is_confirmed:
                self._decide(index, joint.outcome() or self.default(joint.offer))

    def _pack_offer(self, turn: Turn) -> Offer | None:
        if turn is HUNT:
            return pack.hunt(self.table)
        if turn in PUPPET_TURNS:
            return pack.name_puppet(self.table)
        if self.table.night.pack_rests:
            return None
        card = next(card for card in self.table.board if turn in card.turns)
        return card.for_pack(self.table, next(iter(self.holders[turn]), None))

    def _ask(self, seat: int, start: int) -> None:
        """Opens the seat's first question from this slot on."""
        self.open.pop(seat, None)
        self.asked.pop(seat, None)
        self.position[seat] = len(self.slots)
        for index in range(start, len(self.slots)):
            offer, turn = self._question(seat, index)
            if offer:
                self.position[seat] = index
                if self.with_decoys and seat != JUDGE:
                    offer.prompt = offer.prompt._replace(place=(index + 1, len(self.slots)))
                self.open[seat] = self.keyed(offer, index)
                if turn:
                    self.asked[seat] = turn
                return

    def _question(self, seat: int, index: int) -> tuple[Offer | None, Turn | None]:
        """The seat's question in one slot, and the turn behind it if it is a real one of his own."""
        joint = self.joint.get(index)
        if seat == JUDGE:
            return joint.offer if joint and not joint.decided else None, None
        if self.table[seat].gone:
            return None, None
        if joint and seat in joint.wolves:
            return None if joint.decided else joint.voice(seat), None
        for turn in self.slots[index].turns:
            for ability in self.holders[turn]:
                if ability.seat == seat and (turn, seat) not in self.done and (offer := ability.at_night(turn)):
                    offer.prompt = offer.prompt._replace(gift=ability.is_gift)
                    return offer, turn
        if not self.with_decoys:
            return None, None
        return decoys.suspicion(self.table, seat, self.slots[index].shape, is_first=not index), None

    def outstanding(self) -> list[Outstanding]:
        askable = {JUDGE, *(ability.seat for holders in self.holders.values() for ability in holders)}
        return [question for seat in sorted(askable & self.open.keys()) for question in self._ahead_of(seat)]

    def _ahead_of(self, seat: int) -> Iterator[Outstanding]:
        """The pack's choice is listed once, as the judge's question, and not for each of its wolves."""
        lead_up: tuple[Command, ...] | None = ()
        for index in range(self.position[seat], len(self.slots)):
            is_open = index == self.position[seat]
            offer, turn = (self.open[seat], self.asked.get(seat)) if is_open else self._question(seat, index)
            if offer is None:
                continue
            if offer.prompt.decoy:
                lead_up = None if lead_up is None else (*lead_up, offer.prompt.decline())
                continue
            if not offer.prompt.joint:
                picked = self.joint[index].outcome() if seat == JUDGE else None
                fallback = None if turn in self.later else picked or self.default(offer)
                yield Outstanding(self.keyed(offer, index).prompt, fallback, lead_up)
            lead_up = None

    def picks_seen_by(self, seat: int) -> tuple[Command, ...]:
        seen = [joint for joint in self.joint.values() if joint.picks and seat in (JUDGE, *joint.wolves)]
        return tuple(pick for _wolf, pick in sorted(seen[-1].picks.items())) if seen else ()

    def answer(self, command: Command) -> None:
        seat = command.seat
        offer, index = self.open[seat], self.position[seat]
        if seat == JUDGE:
            self.answers[seat] = command
            self._decide(index, command)
            return
        if command.withdraws:
            self.joint[index].picks.pop(seat, None)
            return
        if offer.prompt.joint:
            self.joint[index].picks[seat] = command
            if command.tentative:
                return
        else:
            self.perform(offer, command)
            if turn := self.asked.get(seat):
                self.done.add((turn, seat))
        self.answers[seat] = command
        self._move_on(seat)

    def _move_on(self, seat: int) -> None:
        index, was_joint = self.position[seat], self.open[seat].prompt.joint
        self._ask(seat, index + 1)
        if was_joint:
            joint = self.joint[index]
            joint.confirmed.add(seat)
            if joint.is_confirmed:
                self._decide(index, joint.outcome() or self.default(joint.offer))

    def _decide(self, index: int, command: Command) -> None:
        joint = self.joint[index]
        joint.decided = True
        is_split = joint.is_split and joint.is_confirmed and self.table.flow >= SECOND_FLOW
        if is_split:
            joint.tell_of_split(is_drawn=not command.passed)
        if not (is_split and command.passed):  # A pack that could not agree did not choose to pass.
            self.perform(joint.offer, command)
        self._leave_slot(index)

    def _leave_slot(self, index: int) -> None:
        for seat in (JUDGE, *self.joint[index].wolves):
            if self.position[seat] == index:
                self._ask(seat, index + 1)

    def close(self) -> None:
        self.note_silence()
        while seats := [seat for seat in self.open if seat != JUDGE]:
            for seat in seats:
                turn = self.asked.get(seat)
                if self.open[seat].prompt.joint or (turn and turn.may_wait and self.with_decoys):
                    self._move_on(seat)  # A wolf's unconfirmed pick stands; a turn that may wait is asked again.
                else:
                    self.answer(self.default(self.open[seat]))
        self.closed = True
