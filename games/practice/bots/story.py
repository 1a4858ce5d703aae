"""What the whole table has seen and heard so far, sorted by what it says about each seat."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from games.common.vocabulary import Act, Remark, Speech
from games.engine import events
from games.engine.events import Event
from games.engine.projection import Public
from games.engine.roles import ROLES, player_count
from games.engine.roles.shared import CHECK
from games.engine.step_names import StepName
from games.engine.verbs import VOTE


class Story:
    """The public story of a game. It holds no secret, so every bot at the table can share one.

    `cards` is the board, in any order. A "seer" here is whoever claims the board's checking card, truly or not.
    """

    def __init__(self, public: Public, talk: Sequence[Speech], cards: Sequence[str]) -> None:
        self.public, self.talk, self.cards = public, talk, Counter(cards)
        self.seats = [seat.seat for seat in public.seats]
        self.living = [seat.seat for seat in public.seats if seat.alive]
        self.sheriff = next((seat.seat for seat in public.seats if seat.sheriff and seat.alive), None)
        wolf_cards = sum(ROLES[key].team.is_wolf for key in cards)
        self.wolf_count = max(1, round(wolf_cards * player_count(cards) / len(cards)))  # Some may lie spare.
        checkers = (key for key, card in ROLES.items() if key in self.cards and card.team.is_good)
        self.seer_card = next((key for key in checkers if ROLES[key].teaches is CHECK), "")

        self.claims: dict[int, str] = {}
        self.checks: defaultdict[int, dict[int, bool]] = defaultdict(dict)  # By seer: is each target a wolf?
        self.badge_plans: dict[int, tuple[int, ...]] = {}
        self.saves: dict[int, int] = {}  # Whom each speaker says that he has saved.
        self.sides: dict[int, int] = {}
        self.suspicions: dict[tuple[int, int], bool] = {}  # By (speaker, subject): True suspects, False trusts.
        self.votes: dict[int, int] = {}  # Whom each speaker has said that he votes for today.
        self.leaders: dict[int, int] = {}  # Whose vote each speaker has said that he follows today.
        self.heard: set[int] = set()
        self.spoke_today: set[int] = set()

        self.shown_wolves = {seat.seat: ROLES[seat.card].team.is_wolf for seat in public.seats if seat.card}
        self.dawns: list[tuple[int, ...]] = []
        self.ballots: list[tuple[int, int]] = []  # The voter and target of each ballot for an exile.
        self.runners: set[int] = set()
        self.tied: list[int] = []
        self.had_a_turn: set[int] = set()

        self._read()
        self.seers = [seat for seat, card in self.claims.items() if card == self.seer_card]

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

    def _note(self, speaker: int, remark: Remark, *, is_today: bool) -> None:
        act, subject = remark.act, remark.seats[0] if remark.seats else 0
        if act is Act.CLAIM and remark.card:
            self.claims[speaker] = remark.card
        elif act in (Act.GOOD_CHECK, Act.WOLF_CHECK) and self.seer_card:
            self.claims[speaker] = self.seer_card  # Whoever reports a check claims to be the seer.
            self.checks[speaker][subject] = act is Act.WOLF_CHECK
        elif act is Act.SAVED:
            self.saves[speaker] = subject
        elif act is Act.BADGE_PLAN:
            self.badge_plans[speaker] = remark.seats
        elif act is Act.SIDES_WITH:
            self.sides[speaker] = subject
        elif act in (Act.SUSPECTS, Act.TRUSTS):
            self.suspicions[speaker, subject] = act is Act.SUSPECTS
        elif act is Act.WILL_VOTE and is_today:
            self.votes[speaker] = subject
            self.leaders.pop(speaker, None)
        elif act is Act.VOTES_WITH and is_today:
            self.leaders[speaker] = subject
            self.votes.pop(speaker, None)

    def _see(self, event: Event) -> None:
        kind, data = event.kind, event.data
        if kind == events.TALLY.key and data["verb"] == VOTE.key:
            self.ballots += ((voter, target) for voter, target in data["ballots"] if target)
            self.had_a_turn.update(voter for voter, _target in data["ballots"])
        elif kind == events.NIGHTFALL.key:
            self._spoke_since_night = set()
        elif kind == events.DAWN.key:
            self.dawns.append(tuple(data["seats"]))
        elif kind == events.BLAST.key:
            self.shown_wolves[data["seat"]] = True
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
            if target and target not in self.dawns[-1]:
                self.checks[seer][target] = heir != target

    def died_unheard(self, seat: int) -> bool:
        """Whether this seat died last night and has not spoken since, so only its badge can report its check."""
        return bool(self.dawns) and seat in self.dawns[-1] and seat not in self._spoke_since_night

    def promised_check(self, seer: int) -> int | None:
        """The first seat of this seer's 警徽流 that he has not reported and that was alive at the latest nightfall."""
        alive_at_dusk = {*self.living, *(self.dawns[-1] if self.dawns and not self.public.dark else ())}
        due = (seat for seat in self.badge_plans.get(seer, ()) if seat not in self.checks[seer])
        return next((seat for seat in due if seat in alive_at_dusk), None)

    def vote_of(self, speaker: int) -> int | None:
        """Whom this speaker has promised to vote for today, directly or by following another player's call."""
        target = self.votes.get(speaker) or self.votes.get(self.leaders.get(speaker, 0))
        return None if target == speaker else target

    def is_named_a_wolf(self, seat: int) -> bool:
        return any(self.checks[seer].get(seat) for seer in self.seers)

    def votes_against(self, seat: int) -> int:
        return sum(self.vote_of(speaker) == seat for speaker in self.living)

    def claimants(self, card: str) -> list[int]:
        return [seat for seat, claimed in self.claims.items() if claimed == card]

    def is_undisputed_god(self, seat: int) -> bool:
        """Whether this seat has shown a good card, or alone claims a unique good card other than the seer's."""
        card = self.claims.get(seat, "")
        if seat in self.shown_wolves:
            return not self.shown_wolves[seat]
        return self.is_single_good_card(card) and card != self.seer_card and len(self.claimants(card)) == 1

    def is_single_good_card(self, card: str) -> bool:
        return self.cards[card] == 1 and ROLES[card].team.is_good and not ROLES[card].repeats
