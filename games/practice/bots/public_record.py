"""Reads the public events and speeches in order, and sorts them by what they say about each seat."""

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from games.common.vocabulary import FINDERS, Act, Remark, Speech, Why
from games.engine import events
from games.engine.abilities import Team
from games.engine.events import KINDS, Event
from games.engine.projection import Public
from games.engine.roles import ROLES, player_count
from games.engine.roles.false_seer import FalseSeer
from games.engine.roles.shared import CHECK
from games.engine.roles.witch import Witch
from games.engine.step_names import StepName
from games.engine.verbs import VOTE


class News(NamedTuple):
    """A claim, a check or a save that `by` has reported about a seat, or with no `by`, a proof of its camp."""

    about: int
    by: int | None = None


def _checking_card(cards: Collection[str]) -> str:
    """The good card that checks seats on this board, such as the seer or the psychic. Blank if it has none."""
    return next(
        (key for key, card in ROLES.items() if key in cards and card.team.is_good and card.teaches is CHECK), ""
    )


def _saving_card(cards: Collection[str]) -> str:
    """The card with an antidote on this board. Blank if it has none."""
    return next((key for key in cards if issubclass(ROLES[key], Witch)), "")


def _proofs(event: Event) -> Mapping[int, bool]:
    """Whether each seat whose camp this public event proves is a wolf. A card that can change sides proves nothing."""
    if event.is_a(events.CARD_SHOWN):
        team = ROLES[event.data["role"]].team
        return {} if team is Team.CHANGING else {event.data["seat"]: team.is_wolf}
    proves = KINDS[event.kind].proves
    return proves(event.data) if proves else {}


def apart(seats: tuple[int, ...], *, has_wolf: bool) -> list[tuple[int, ...]]:
    """A wolf may be any one of the seats, so they stay together. Where there is none, each is cleared by itself."""
    return [seats] if has_wolf else [(seat,) for seat in seats]


class PublicRecord:
    """What the whole table has seen and heard so far.

    `cards` is the board, in any order. A "seer" here is whoever claims the board's checking card, truly or not.
    """

    def __init__(self, public: Public, talk: Sequence[Speech], cards: Sequence[str], has_puppet: bool = False) -> None:
        self.public, self.talk, self.cards, self.has_puppet = public, talk, Counter(cards), has_puppet
        self.seats = [seat.seat for seat in public.seats]
        self.living = [seat.seat for seat in public.seats if seat.alive]
        self.sheriff = next((seat.seat for seat in public.seats if seat.sheriff and seat.alive), None)
        wolf_cards = sum(ROLES[key].team.is_wolf for key in cards)
        self.wolf_count = max(1, round(wolf_cards * player_count(cards) / len(cards)))  # Some may lie spare.
        self.wolf_count += has_puppet
        self.outlasts_wolves = any(ROLES[key].must_be_out for key in cards)  # A loner keeps the game going.
        self.seer_card, self.witch_card = _checking_card(self.cards), _saving_card(self.cards)
        # How often each false seer on the board is shown the truth.
        self.false_seers = [role.accuracy for key in self.cards if issubclass(role := ROLES[key], FalseSeer)]

        self.claims: dict[int, str] = {}
        self.checks: defaultdict[int, dict[int, bool]] = defaultdict(dict)  # By seer: is each target a wolf?
        self.pairs: defaultdict[int, list[tuple[int, ...]]] = defaultdict(list)  # By seer: those with a wolf in them.
        # By each who claims one of the `FINDERS`: is there a wolf among these seats? The cleared come one by one.
        self.findings: defaultdict[int, dict[tuple[int, ...], bool]] = defaultdict(dict)
        self.heirs: set[int] = set()  # Those who claim a dead claimant's card, on a board where cards pass on.
        self.badge_plans: dict[int, tuple[int, ...]] = {}
        self.saves: dict[int, int] = {}  # Whom each speaker says that he has saved.
        self.sides: dict[int, int] = {}
        self.suspicions: dict[tuple[int, int], bool] = {}  # By (speaker, subject): True suspects, False trusts.
        self.votes: dict[int, int] = {}  # Whom each speaker has said that he votes for today.
        self.leaders: dict[int, int] = {}  # Whose vote each speaker has said that he follows today.
        self.heard: set[int] = set()
        self.spoke_today: set[int] = set()
        self.slips: dict[int, Why] = {}  # How each speaker has contradicted himself, or the cards that are shown.
        self._news: list[News] = []
        self._news_heard: dict[int, int] = {}  # How much of the news each speaker had heard when he last spoke.

        self.shown = {seat.seat: seat.card for seat in public.seats if seat.card}
        self.proven: dict[int, bool] = {}  # Whether each seat whose camp the game has proved is a wolf.
        self.dawns: list[tuple[int, ...]] = []
        self.ballots: list[tuple[int, int]] = []  # The voter and target of each ballot for an exile.
        self.runners: set[int] = set()
        self.tied: list[int] = []
        self.had_a_turn: set[int] = set()

        self._read()
        self.seers = [seat for seat, card in self.claims.items() if card == self.seer_card]
        for seat, card in self.claims.items():
            if (
                self.is_single_good_card(card)
                and card in self.shown.values()
                and seat not in (*self.shown, *self.heirs)
            ):
                self.slips.setdefault(seat, Why.CARD_IS_TAKEN)

    def _read(self) -> None:
        """Replays speeches and events in order, since the meaning of a passed badge depends on earlier speeches."""
        speeches: defaultdict[int, list[Speech]] = defaultdict(list)
        for speech in self.talk:
            speeches[speech.after].append(speech)
        self._holder: int | None = None
        self._spoke_since_night: set[int] = set()
        for index, event in enumerate((*self.public.log, None)):
            for speech in speeches[index]:
                self._hear(speech)
            if event:
                self._see(event)

    def _hear(self, speech: Speech) -> None:
        if speech.remarks:
            self.heard.add(speech.seat)
        if speech.step != StepName.LAST_WORDS:
            self._spoke_since_night.add(speech.seat)
        if speech.round == self.public.round and not StepName(speech.step).is_campaign:
            self.spoke_today.add(speech.seat)
        for remark in speech.remarks:
            self._note(speech.seat, remark, is_today=speech.round == self.public.round)
        if len(self.checks[speech.seat]) + len(self.pairs[speech.seat]) > max(1, speech.round * self.checks_a_night):
            self.slips.setdefault(speech.seat, Why.TOO_MANY_CHECKS)
        self._news_heard[speech.seat] = len(self._news)

    @property
    def checks_a_night(self) -> int:
        """How many seats the checking card names at once."""
        turns = ROLES[self.seer_card].turns if self.seer_card else ()
        return max((turn.shape.picks for turn in turns if turn.shape), default=0)

    def _note_claim(self, speaker: int, card: str) -> None:
        if self.claims.get(speaker) != card:
            if self._may_be_inherited(card):
                self.heirs.add(speaker)
            elif speaker in self.claims and ROLES[self.claims[speaker]].team is not Team.CHANGING:
                self.slips[speaker] = Why.CHANGED_CARD
            self.claims[speaker] = card
            self._news.append(News(speaker, speaker))

    def _may_be_inherited(self, card: str) -> bool:
        """Whether a claim made now could come from one who has taken this card over from the dead."""
        passes_on = len(self.dawns) > 1 and any(ROLES[key].team is Team.CHANGING for key in self.cards)
        return passes_on and self.is_single_good_card(card) and not set(self.claimants(card)) <= set(self.living)

    def _note_pair(self, speaker: int, pair: tuple[int, ...]) -> None:
        if pair not in self.pairs[speaker]:
            self.pairs[speaker].append(pair)
            self._news += (News(seat, speaker) for seat in pair)

    def _note_check(self, speaker: int, remark: Remark) -> None:
        self._note_claim(speaker, self.seer_card)  # Whoever reports a check claims to be the seer.
        subject, is_wolf = remark.seats[0], remark.act is Act.WOLF_CHECK
        if is_wolf and len(remark.seats) > 1:
            self._note_pair(speaker, remark.seats)
        else:
            self._note_report(speaker, subject, self.checks[speaker].get(subject), is_wolf)
            self.checks[speaker][subject] = is_wolf

    def _note_finding(self, speaker: int, remark: Remark) -> None:
        self._note_claim(speaker, remark.card)
        has_wolf = remark.act is Act.WOLF_CHECK
        for seats in apart(remark.seats, has_wolf=has_wolf):
            for seat in seats:
                self._note_report(speaker, seat, self.findings[speaker].get(seats), has_wolf)
            self.findings[speaker][seats] = has_wolf

    def _note_report(self, speaker: int, subject: int, earlier: object, now: object) -> None:
        if earlier != now:
            if earlier is not None:
                self.slips.setdefault(speaker, Why.CHANGED_STORY)
            self._news.append(News(subject, speaker))

    def _note(self, speaker: int, remark: Remark, *, is_today: bool) -> None:
        act, subject = remark.act, remark.seats[0] if remark.seats else 0
        if act is Act.CLAIM and remark.card:
            self._note_claim(speaker, remark.card)
        elif act in (Act.GOOD_CHECK, Act.WOLF_CHECK) and remark.card in FINDERS:
            self._note_finding(speaker, remark)
        elif act in (Act.GOOD_CHECK, Act.WOLF_CHECK) and self.seer_card:
            self._note_check(speaker, remark)
        elif act is Act.SAVED and self.witch_card:
            self._note_claim(speaker, self.witch_card)
            self._note_report(speaker, subject, self.saves.get(speaker), subject)
            self.saves[speaker] = subject
        elif act is Act.BADGE_PLAN:
            self.badge_plans[speaker] = remark.seats
        elif act is Act.SIDES_WITH:
            self.sides[speaker] = subject
        elif act in (Act.SUSPECTS, Act.TRUSTS):
            self.suspicions[speaker, subject] = act is Act.SUSPECTS
        elif act in (Act.WILL_VOTE, Act.CHANGES_VOTE) and is_today:
            self.votes[speaker] = subject
            self.leaders.pop(speaker, None)
        elif act is Act.VOTES_WITH and is_today:
            self.leaders[speaker] = subject
            self.votes.pop(speaker, None)

    def _see(self, event: Event) -> None:
        kind, data = event.kind, event.data
        for seat, is_wolf in _proofs(event).items():
            self.proven[seat] = is_wolf
            self._news.append(News(seat))
        if kind == events.TALLY.key and data["verb"] == VOTE.key:
            self.ballots += ((voter, target) for voter, target in data["ballots"] if target)
            self.had_a_turn.update(voter for voter, _target in data["ballots"])
        elif kind == events.NIGHTFALL.key:
            self._spoke_since_night = set()
        elif kind == events.DAWN.key:
            self.dawns.append(tuple(data["seats"]))
        elif kind == events.CANDIDATES.key:
            self.runners = set(data["seats"])
        elif kind == events.TIED.key:
            self.tied = data["seats"]
        elif kind == events.ELECTED.key:
            self._holder = data["seat"]
        elif kind == events.BADGE_PASSED.key:
            self._read_badge(data["seat"])
            self._holder = data["seat"]

    def _read_badge(self, heir: int | None) -> None:
        """A seer who dies at night tells his last check by the badge: it goes to that seat only if he is good."""
        seer = self._holder
        if seer and self.died_unheard(seer):
            target = self.promised_check(seer)
            is_clear = heir == target or self.checks_a_night == 1  # A wolf in a pair may be the other one.
            if target and target not in self.dawns[-1] and is_clear:
                self.checks[seer][target] = heir != target

    def died_unheard(self, seat: int) -> bool:
        """Whether this seat died last night and has not spoken since, so only its badge can report its check."""
        return bool(self.dawns) and seat in self.dawns[-1] and seat not in self._spoke_since_night

    def promised_check(self, seer: int) -> int | None:
        """The first seat of this seer's 警徽流 that he has not reported and that was alive at the latest nightfall."""
        alive_at_dusk = {*self.living, *(self.dawns[-1] if self.dawns and not self.public.dark else ())}
        due = (seat for seat in self.badge_plans.get(seer, ()) if seat not in self.reported_by(seer))
        return next((seat for seat in due if seat in alive_at_dusk), None)

    def reported_by(self, seer: int) -> set[int]:
        return set(self.checks[seer]).union(*self.pairs[seer])

    def news_since_speech_of(self, speaker: int) -> list[News]:
        return self._news[self._news_heard.get(speaker, 0) :]

    def claimants(self, card: str) -> list[int]:
        """Those who claim to have been dealt this card."""
        return [seat for seat, claimed in self.claims.items() if claimed == card and seat not in self.heirs]

    def is_single_good_card(self, card: str) -> bool:
        """Whether only one player can believe that he was dealt this good card."""
        if card == self.seer_card and self.false_seers:
            return False
        return self.cards[card] == 1 and ROLES[card].team.is_good and not ROLES[card].repeats
