"""What bots ask of the public record: who is believed, who has promised what, and who sat beside whom."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from statistics import mean

from games.common.vocabulary import FINDERS, Act, Remark, Speech, Why
from games.engine.abilities import Team
from games.engine.roles import ROLES
from games.engine.roles.bear_tamer import GROWL, BearTamer
from games.engine.roles.seer import Seer
from games.practice.bots.public_record import PublicRecord, apart


class Story(PublicRecord):
    """The public story of a game. It holds no secret, so every bot at the table can share one."""

    @property
    def doubles(self) -> dict[int, float]:
        """The seers who may be honest though another was dealt the card, with how often their checks would be true."""
        if self.false_seers:
            return dict.fromkeys(self.seers, mean(self.false_seers))
        return {seer: 1 for seer in self.seers if seer in self.heirs}

    def speech(self, seat: int, remarks: Iterable[Remark]) -> Speech:
        """A speech made now. Where the checks are not a seer's, its remarks carry the card to name in his place."""
        card = "" if self.seer_card == Seer.key else self.seer_card
        named = (remark if remark.act is Act.CLAIM or remark.card else remark._replace(card=card) for remark in remarks)
        return Speech.made_now(self.public, seat, named)

    def after(self, speech: Speech) -> "Story":
        return Story(self.public, (*self.talk, speech), list(self.cards.elements()), self.has_puppet)

    def vote_of(self, speaker: int) -> int | None:
        """Whom this speaker has promised to vote for today, directly or by following another player's call."""
        target = self.votes.get(speaker) or self.votes.get(self.leaders.get(speaker, 0))
        return None if target == speaker else target

    def has_pointed_out(self, speaker: int, seat: int) -> bool:
        """Whether the speaker has already held this seat's slip, or its claim to his card, against it."""
        why = self.slips.get(seat, Why.TOOK_MY_CARD)
        said = (remark for speech in self.talk if speech.seat == speaker for remark in speech.remarks)
        return any(remark.why is why and remark.seats[0] == seat for remark in said)

    def around(self, seat: int, night: int, *, at_dawn: bool = False) -> tuple[int, ...]:
        """This seat and its living neighbours on that night, or among those who survived it."""
        ring = sorted(self._living_on(night, at_dawn=at_dawn) | {seat})
        place = ring.index(seat)
        return ring[place - 1], seat, ring[(place + 1) % len(ring)]

    def _living_on(self, night: int, *, at_dawn: bool) -> set[int]:
        since = (event.data for event in self.public.log if event.round >= night)
        # The log names a player as he leaves, and never on a later day.
        left_since = (one for data in since for one in (data.get("seat"), *data.get("seats", ())) if one)
        return {*self.living, *left_since}.difference(self.dawns[night - 1] if at_dawn else ())

    def growls_beside(self, seat: int) -> Iterator[tuple[tuple[int, ...], bool]]:
        """If this seat has the bear: its neighbours on each morning that it lived, and whether one was a wolf."""
        for event in self.public.log:
            is_announced = event.is_a(GROWL) and event.round <= len(self.dawns)  # Or its neighbours are not yet known.
            if is_announced and seat in self._living_on(event.round, at_dawn=True):
                yield tuple(sorted({*self.around(seat, event.round, at_dawn=True)} - {seat})), event.data["growls"]

    @cached_property
    def believed_findings(self) -> dict[int, dict[tuple[int, ...], bool]]:
        """The `findings` of those whose card nobody disputes. All hear the bear, so its tamer's claim is enough."""
        believed = {
            seat: dict(self.findings[seat])
            for seat, card in self.claims.items()
            if card in FINDERS and self.is_undisputed_god(seat)
        }
        for tamer in believed.keys() & self.claimants(BearTamer.key):
            for seats, has_wolf in self.growls_beside(tamer):
                believed[tamer] |= dict.fromkeys(apart(seats, has_wolf=has_wolf), has_wolf)
        return believed

    def is_disproved(self, seer: int) -> bool:
        """Whether the game has proved one of this seer's checks false."""
        return any(self.proven.get(seat, is_wolf) != is_wolf for seat, is_wolf in self.checks[seer].items())

    def is_named_a_wolf(self, seat: int) -> bool:
        return any(self.checks[seer].get(seat) for seer in self.seers)

    def votes_against(self, seat: int) -> int:
        return sum(self.vote_of(speaker) == seat for speaker in self.living)

    def is_undisputed_god(self, seat: int) -> bool:
        """Whether this seat has shown a god's card, or alone claims a unique good card other than the seer's."""
        card = self.claims.get(seat, "")
        if seat in self.shown:
            return ROLES[self.shown[seat]].team is Team.GOD
        is_doubted = seat in self.slips or self.proven.get(seat) or len(self.claimants(card)) > 1
        return self.is_single_good_card(card) and card != self.seer_card and not is_doubted
