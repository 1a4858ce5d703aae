"""All of the app's models: devices and people, rooms, matches with their action logs, clubs and scoring.

Points are stored as whole numbers of half points, so that sums are exact.
"""

import secrets
from datetime import date, datetime, time, timedelta
from typing import Any
from zoneinfo import ZoneInfo

from django.db import models
from django.urls import reverse
from django.utils import timezone

from games.engine.boards import Deal
from games.engine.house_rules import HouseRules
from games.engine.roles import player_count

NAME_LENGTH = 20
NOTE_LENGTH = 40
TITLE_LENGTH = 40
REASON_LENGTH = 60
DAY_BEGINS = time(6)  # A game after midnight belongs to the evening before.
CODE_LENGTH = 5
CODE_ALPHABET = "ACDEFHJKMNPRTUVWXY34679"  # Nothing that looks or sounds like something else.


def new_token() -> str:
    return secrets.token_urlsafe(16)


def new_code() -> str:
    return "".join(secrets.choice(CODE_ALPHABET) for _ in range(CODE_LENGTH))


def new_stamp() -> str:
    return secrets.token_hex(4)


class Stored(models.Model):
    class Meta:
        abstract = True

    def update(self, **fields: Any) -> None:
        """Sets these fields and saves only them, so that a concurrent change to the row's other fields is kept."""
        for name, value in fields.items():
            setattr(self, name, value)
        self.save(update_fields=fields)


class Device(Stored):
    """A browser, identified by its cookie hash. Seats, judged rooms, saved boards and game history belong to it."""

    cookie_hash = models.CharField(max_length=64, unique=True)
    name = models.CharField(max_length=NAME_LENGTH, blank=True)  # The last name typed here, to prefill forms.
    language = models.CharField(max_length=10)  # A push is rendered in this language before it is sent.


class OwnLink(Stored):
    """A secret link that moves all that a device holds to the device that opens it."""

    token = models.CharField(max_length=32, unique=True, default=new_token)
    device = models.ForeignKey(Device, models.CASCADE, related_name="own_links")


class Person(Stored):
    """The identity that results are credited to, across devices. Permissions belong to `Device`, never to a person."""

    room = models.ForeignKey("Room", models.CASCADE, null=True, related_name="people")  # None: not local to a room.
    # The person credited with this one's results. Always a root: merges are path-compressed.
    merged_into = models.ForeignKey("self", models.SET_NULL, null=True, related_name="merged")
    # The direct target of the merge, before path compression. `scoring.merges.part` needs it to undo a merge.
    came_with = models.ForeignKey("self", models.SET_NULL, null=True, related_name="+")

    @property
    def root_id(self) -> int:
        return self.merged_into_id or self.pk


class SavedBoard(Stored):
    """A named room setup that a judge or a club has saved for reuse."""

    device = models.ForeignKey(Device, models.CASCADE, null=True, related_name="boards")  # None: a club owns it.
    club = models.ForeignKey("Club", models.CASCADE, null=True, related_name="boards")
    name = models.CharField(max_length=NAME_LENGTH)
    cards = models.JSONField()
    rules = models.JSONField(default=dict)
    timers = models.JSONField(null=True)  # None if only cards and rules were saved. `mode` is then blank.
    mode = models.CharField(max_length=10, blank=True)  # `judge`, `clocks` or `host`.

    class Meta:
        constraints = (models.UniqueConstraint(fields=["device", "name"], name="one_board_a_name"),)


class RoomSettings(Stored):
    """A room's settings. To add one, add a field here. It must not be a secret.

    Each field is passed to templates, refreshes open panels on change, and is copied to the rooms of a club's draw.
    """

    preset = models.CharField(max_length=40, blank=True)
    board_name = models.CharField(max_length=NAME_LENGTH, blank=True)  # Only a custom board has one.
    cards = models.JSONField()
    rules = models.JSONField(default=dict)  # This and `timers` hold only what differs from the defaults.
    timers = models.JSONField(default=dict)
    auto_advance = models.BooleanField(default=False)
    judge_plays = models.BooleanField(default=False)  # The judge is a host: she plays, and sees no secret.
    is_party = models.BooleanField(default=False)  # Guests are seated as they come, and the board follows their number.
    origin = models.CharField(max_length=300, blank=True)  # The scheme and host in the QR code.
    origin_is_own = models.BooleanField(default=False)  # `origin` is a LAN address of this computer.
    allows_notes = models.BooleanField(default=True)
    out_see_all = models.BooleanField(default=False)  # With no judge, whoever is out gets the view from above.
    keeps_cards_down = models.BooleanField(default=False)  # A game ends face down, for the table to guess first.
    shows_standings = models.BooleanField(default=False)  # The TV page shows the club's standings between games.

    class Meta:
        abstract = True

    @property
    def settings(self) -> dict[str, Any]:
        return {field.name: getattr(self, field.name) for field in RoomSettings._meta.fields}


class Room(RoomSettings):
    """One table for one evening: its judge, its settings and its latest match."""

    code = models.CharField(max_length=CODE_LENGTH, unique=True)
    judge = models.ForeignKey(Device, models.PROTECT, related_name="judged_rooms")
    recovery_token = models.CharField(max_length=32, unique=True, default=new_token)
    has_claims = models.BooleanField(default=False)  # While it is false, a push skips the query for `Claim` rows.
    host_is_away = models.BooleanField(default=False)  # Her phone is silent. See `people.absence`.
    notices = models.JSONField(default=list)  # Recent announcements from outside the game. See `room.notices`.
    voice = models.JSONField(null=True)  # Which device says the lines aloud, if any does. See `voice.speaking_device`.
    replay = models.JSONField(null=True)  # Where the table is in its finished game's replay. See `replay.showing`.
    is_rehearsal = models.BooleanField(default=False)  # A room in which a judge practises.
    club = models.ForeignKey("Club", models.SET_NULL, null=True, related_name="rooms")
    table_name = models.CharField(max_length=NAME_LENGTH, blank=True)
    draw = models.CharField(max_length=8, blank=True)  # An id shared by the rooms of one club table draw.
    stream_code = models.CharField(max_length=8, blank=True)  # Identifies the last stream given the view from above.
    match = models.ForeignKey("Match", models.SET_NULL, null=True, related_name="+")  # The room's latest match.
    in_lobby = models.BooleanField(default=True)
    closed = models.CharField(max_length=10, blank=True, choices=[("idle", "idle"), ("void", "void")])
    version = models.PositiveBigIntegerField(default=0)  # Incremented by each change, to detect stale pushes.
    active_at = models.DateTimeField(default=timezone.now)
    receipts = models.JSONField(default=list)  # Each device's latest tap ids, for idempotent retries.

    class Meta:
        indexes = (models.Index(fields=["closed", "active_at"]),)

    def get_absolute_url(self) -> str:
        return reverse("room", args=[self.code])

    @property
    def size(self) -> int:
        return player_count(self.cards)

    @property
    def runs_itself(self) -> bool:
        return self.auto_advance or self.judge_plays


class Seat(Stored):
    """A player or spectator now in the room. It holds no game state, such as a role or who is alive."""

    room = models.ForeignKey(Room, models.CASCADE, related_name="seats")
    number = models.PositiveSmallIntegerField(null=True)  # None: watching, and waiting for a seat.
    device = models.ForeignKey(Device, models.CASCADE, null=True, related_name="seats")  # None: no phone.
    person = models.ForeignKey(Person, models.SET_NULL, null=True, related_name="seats")
    is_on_loan = models.BooleanField(default=False)  # The device is borrowed from another person who played here.
    is_stranded = models.BooleanField(default=False)  # The device joined before the server's address changed.
    name = models.CharField(max_length=NAME_LENGTH)
    house = models.PositiveSmallIntegerField(default=0)  # His paint and roof. See `common/houses.py`.
    is_new = models.BooleanField(default=False)  # He has said that he is new to the game.
    has_left = models.BooleanField(default=False)  # He has gone since the deal. The seat is deleted at the next lobby.
    is_bot = models.BooleanField(default=False)
    # The seat number in the latest match, set if the player has since erased his record. Reopening the match needs it.
    erased_number = models.PositiveSmallIntegerField(null=True)

    class Meta:
        ordering = ("id",)
        constraints = (
            models.UniqueConstraint(fields=["room", "number"], name="one_person_a_seat"),
            models.UniqueConstraint(fields=["room", "device"], name="one_seat_a_person"),
        )

    @property
    def lacks_phone(self) -> bool:
        return self.device_id is None and not self.is_bot


class Handover(Stored):
    """A one-time link that moves a seat to another device. If `seat` is None, it moves the judge's role."""

    token = models.CharField(max_length=32, unique=True, default=new_token)
    room = models.ForeignKey(Room, models.CASCADE, related_name="handovers")
    seat = models.ForeignKey(Seat, models.CASCADE, null=True)
    is_substitute = models.BooleanField(null=True)  # None: the judge did not say.
    created_at = models.DateTimeField(default=timezone.now)


class Claim(Stored):
    """A device's request for an occupied seat. It grants no access until the judge, or else the table, approves it."""

    seat = models.ForeignKey(Seat, models.CASCADE, related_name="claims")
    device = models.ForeignKey(Device, models.CASCADE, related_name="claims")
    to_host = models.BooleanField(default=False)  # The seat is the device's own, and its player asks to be the host.
    asked_at = models.FloatField(default=0)
    answers = models.JSONField(default=dict)  # Whether each player who has answered agrees, by the id of his seat.


class SeatLoss(Stored):
    """Why a device lost its seat in a room, stored so that its page can show the reason."""

    room = models.ForeignKey(Room, models.CASCADE, related_name="seat_losses")
    device = models.ForeignKey(Device, models.CASCADE, related_name="seat_losses")
    reason = models.CharField(max_length=20)
    number = models.PositiveSmallIntegerField(null=True)

    class Meta:
        constraints = (models.UniqueConstraint(fields=["room", "device"], name="one_loss_a_device"),)


class Grant(Stored):
    """A one-time link from the server's owner, which gives the device that opens it access that another has lost."""

    token = models.CharField(max_length=32, unique=True, default=new_token)
    kind = models.CharField(max_length=20)
    subject = models.PositiveBigIntegerField()  # The primary key of the object granted. `kind` says which model.
    created_at = models.DateTimeField(default=timezone.now)


class Match(Stored):
    """One stored game. Its deal, rules, seed and actions are enough to replay it."""

    room = models.ForeignKey(Room, models.CASCADE, related_name="matches")
    token = models.CharField(max_length=32, unique=True, default=new_token)  # The secret in its debrief's link.
    judge = models.ForeignKey(Device, models.PROTECT, related_name="+")
    judge_plays = models.BooleanField()
    practice = models.BooleanField()
    preset = models.CharField(max_length=40, blank=True)
    board_name = models.CharField(max_length=NAME_LENGTH, blank=True)
    cards = models.JSONField()  # As dealt, from seat 1.
    spares = models.JSONField()
    real_cards = models.BooleanField(default=False)  # Physical cards were dealt, and the judge entered them.
    seed = models.BigIntegerField()
    rules = models.JSONField()  # Every house rule, spelt out.
    started_at = models.DateTimeField(default=timezone.now)

    last_action = models.PositiveIntegerField(default=0)
    stamp = models.CharField(max_length=8, default=new_stamp)  # In every prompt's key; an undo replaces it.
    last_undo = models.JSONField(null=True)  # Used to adjust the judge's script. See `room.last_undo`.

    # The clock, in seconds since the epoch.
    clock_moment = models.IntegerField(default=0)  # The `Game.moment` that these times belong to.
    step_started = models.FloatField(default=0)
    voice_until = models.FloatField(default=0)  # When the voice will finish speaking its queued lines.
    deadline = models.FloatField(null=True)
    paused = models.BooleanField(default=False)
    time_left = models.FloatField(null=True)  # Stands in for the deadline while the clock is paused.
    # When the server must next act. It is a secret, because it comes early once everybody has answered.
    due = models.FloatField(null=True, db_index=True)
    left_at_answer = models.FloatField(null=True)  # Seconds left when the night step was answered. Also secret.
    heard_at = models.FloatField(null=True)  # The room's latest heartbeat, poll or tap. See `room.live.hearing`.
    phones_locked = models.BooleanField(default=False)  # The latest heartbeat came from a page being hidden.
    time_back = models.CharField(max_length=10, blank=True)  # Why this step's clock was extended. See `lost_time`.
    stood_at = models.FloatField(null=True)  # Equals `heard_at` while the screens say that the clock stands.
    recall = models.JSONField(null=True)  # The latest step that was called again, and when. See `clocks.calling`.
    is_unvoiced = models.BooleanField(default=False)  # The host chose to play its closed-eyed nights with no voice.
    waits_for_people = models.BooleanField(default=False)  # This step outlasts its clock. See `clocks.patience`.

    plans = models.JSONField(default=dict)  # Each seat's plan for the next day, by night. See `room.plans`.
    talk = models.JSONField(default=list)  # What was said at a table with bots. See `practice.speeches`.
    shorthand = models.JSONField(default=list)  # The speeches as the judge noted them. Secret until the game ends.
    onlookers = models.JSONField(default=list)  # Who has the view from above. See `above.onlookers`.
    out_see_all = models.BooleanField(default=False)  # The room's setting, as it stood at the deal.
    guesses = models.JSONField(default=dict)  # Whom each player who is out took for wolves. See `notes.last_guess`.
    owner_log = models.JSONField(default=list)  # Each backup download or restore while this game was live.

    ending = models.JSONField(null=True)  # The data of its `game_over` event.
    finished_at = models.DateTimeField(null=True)
    mvp = models.PositiveSmallIntegerField(null=True)
    svp = models.PositiveSmallIntegerField(null=True)
    scapegoat = models.PositiveSmallIntegerField(null=True)  # 背锅.
    is_struck = models.BooleanField(default=False)  # An amendment has excluded this game from scoring.

    def get_absolute_url(self) -> str:
        return reverse("debrief", args=[self.token])

    @property
    def deal(self) -> Deal:
        return Deal(tuple(self.cards), tuple(self.spares))

    @property
    def house_rules(self) -> HouseRules:
        return HouseRules(**self.rules)

    @property
    def closes_eyes(self) -> bool:
        return bool(self.rules["night"] == "in_turn")

    def has_counted_for_club(self) -> bool:
        """Whether it ever scored for a club. If so, its deal and log must be kept, so that a result can be restored."""
        return ClubGame.objects.filter(match=self, has_counted=True).exists()


class Appearance(Stored):
    """One seat of a match's line-up, and how it fared."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="lineup")
    number = models.PositiveSmallIntegerField()
    person = models.ForeignKey(Person, models.SET_NULL, null=True, related_name="appearances")
    device = models.ForeignKey(Device, models.SET_NULL, null=True, related_name="appearances")  # Its record lists this.
    # The original device, if the player changed phones after this game. Both list the game; only this one can erase it.
    played_on = models.ForeignKey(Device, models.SET_NULL, null=True, related_name="first_appearances")
    name = models.CharField(max_length=NAME_LENGTH, blank=True)
    house = models.PositiveSmallIntegerField(default=0)
    is_bot = models.BooleanField(default=False)

    # Set only once a game that counts has finished.
    won = models.BooleanField(null=True)
    card = models.CharField(max_length=40, blank=True)
    side = models.CharField(max_length=40, blank=True)  # `good`, `wolves`, `lovers` or a role key.
    hits = models.PositiveSmallIntegerField(default=0)  # Exile votes cast for a wolf while on the good side.
    misses = models.PositiveSmallIntegerField(default=0)

    class Meta:
        ordering = ("number",)
        constraints = (models.UniqueConstraint(fields=["match", "number"], name="one_appearance_a_seat"),)


class Note(Stored):
    """One player's private note about one seat in a match. See `notes.notebook`."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="notes", db_index=False)
    device = models.ForeignKey(Device, models.CASCADE, related_name="notes")
    number = models.PositiveSmallIntegerField()  # The writer's seat, since players can share a device.
    about = models.PositiveSmallIntegerField()
    marks = models.JSONField(default=dict)  # A list of values for each kind of mark.
    line = models.CharField(max_length=NOTE_LENGTH, blank=True)

    class Meta:
        constraints = (models.UniqueConstraint(fields=["match", "device", "number", "about"], name="one_note_a_seat"),)


class Action(Stored):
    """One entry of a match's log, never changed once written.

    Number 0 is the deal. An undo is an entry too, which names the first action that it takes back.
    """

    match = models.ForeignKey(Match, models.CASCADE, related_name="actions", db_index=False)
    number = models.PositiveIntegerField()
    command = models.JSONField(null=True)
    undoes = models.PositiveIntegerField(null=True)  # The first action that it takes back.
    by = models.CharField(max_length=10)  # `player`, `judge`, `host`, `clock` or `bot`.
    same_tap = models.BooleanField(default=False)  # Entered by the same tap as the previous action.
    at = models.DateTimeField(default=timezone.now)
    events = models.JSONField(default=list)

    class Meta:
        ordering = ("number",)
        constraints = (models.UniqueConstraint(fields=["match", "number"], name="one_action_a_number"),)


class Club(Stored):
    """People who play together over many evenings. Its link lets anyone read it; only an `Organiser` changes it."""

    key = models.CharField(max_length=32, unique=True, default=new_token)  # The secret in its link.
    name = models.CharField(max_length=TITLE_LENGTH)
    time_zone = models.CharField(max_length=64, default="UTC")
    revision = models.PositiveBigIntegerField(default=0)  # Incremented by each change, so standings pages reload.

    def get_absolute_url(self) -> str:
        return reverse("club", args=[self.key])

    def local(self, moment: datetime) -> datetime:
        return moment.astimezone(ZoneInfo(self.time_zone))

    def day_of(self, moment: datetime) -> date:
        return (self.local(moment) - timedelta(hours=DAY_BEGINS.hour)).date()

    def start_of(self, day: date) -> datetime:
        return datetime.combine(day, DAY_BEGINS, ZoneInfo(self.time_zone))

    @property
    def today(self) -> date:
        return self.day_of(timezone.now())

    @staticmethod
    def organised_by(cookie_hash: str) -> "models.QuerySet[Club]":
        return Club.objects.filter(organisers__device__cookie_hash=cookie_hash).order_by("pk")

    @staticmethod
    def lock(club_id: int) -> None:
        """Locks the club's row until the transaction ends, by updating it. Lock any room first, to avoid deadlock."""
        Club.objects.filter(pk=club_id).update(revision=models.F("revision") + 1)


class Organiser(Stored):
    club = models.ForeignKey(Club, models.CASCADE, related_name="organisers")
    device = models.ForeignKey(Device, models.CASCADE, related_name="organising")
    name = models.CharField(max_length=NAME_LENGTH)

    class Meta:
        ordering = ("id",)
        constraints = (models.UniqueConstraint(fields=["club", "device"], name="one_organiser_a_device"),)

    @staticmethod
    def at(club_id: int | None, cookie_hash: str) -> "Organiser | None":
        """The club's organiser with this cookie hash, or None. Makes no query if `club_id` is None."""
        return Organiser.objects.filter(club=club_id, device__cookie_hash=cookie_hash).first() if club_id else None


class ClubInvitation(Stored):
    """A one-time link that makes an organiser of whoever opens it."""

    token = models.CharField(max_length=32, unique=True, default=new_token)
    club = models.ForeignKey(Club, models.CASCADE, related_name="invitations")
    created_at = models.DateTimeField(default=timezone.now)


class Member(Stored):
    """A name on a club's roster, and the person credited with its results. Using the name grants no permission."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="members")
    person = models.OneToOneField(Person, models.CASCADE, related_name="member")
    name = models.CharField(max_length=NAME_LENGTH)
    key = models.TextField()  # The name's `name_key`.
    has_left = models.BooleanField(default=False)  # The name is no longer offered, but its results are kept.

    class Meta:
        constraints = (models.UniqueConstraint(fields=["club", "key"], name="one_member_a_name"),)


class Season(Stored):
    """A date range with one scoring scheme. Consecutive seasons may overlap only on their boundary day."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="seasons")
    name = models.CharField(max_length=TITLE_LENGTH)
    first_day = models.DateField()
    last_day = models.DateField(null=True)  # None: until another season starts.
    scoring = models.JSONField(default=dict)  # Half points by `scoring.point_rules.ITEMS` key, overriding the defaults.

    class Meta:
        ordering = ("-first_day", "-id")

    def covers(self, day: date) -> bool:
        return self.first_day <= day <= (self.last_day or date.max)


class ClubGame(Stored):
    """Ties a match to a club, even if its room later leaves the club. Written only under the club's row lock."""

    match = models.OneToOneField(Match, models.CASCADE, related_name="club_game")
    club = models.ForeignKey(Club, models.CASCADE, related_name="games")
    season = models.ForeignKey(Season, models.SET_NULL, null=True, related_name="games")  # None: outside any season.
    has_counted = models.BooleanField(default=False)  # It has had a result, even if it was reopened since.
    is_out = models.BooleanField(default=False)  # An organiser took it out: it is in no season, and may be deleted.
    is_sealed = models.BooleanField(default=False)  # Its judge can no longer amend it. Only an organiser can.


class Total(Stored):
    """A cached sum of one member's games in one season. Only `scoring.amendments` triggers a recount."""

    season = models.ForeignKey(Season, models.CASCADE, related_name="totals")
    member = models.ForeignKey(Member, models.CASCADE, related_name="totals")
    counts = models.JSONField()  # A count for each scoring item. No points, so rescoring needs no recount.
    deducted = models.PositiveIntegerField()

    class Meta:
        constraints = (models.UniqueConstraint(fields=["season", "member"], name="one_total_a_member"),)


class Foul(Stored):
    """A warning or a deduction for one seat of one game. It is kept beside the action log, so no undo lifts it."""

    entry = models.ForeignKey(Appearance, models.CASCADE, related_name="fouls")
    halves = models.PositiveSmallIntegerField()  # The deduction in half points: 0 for a warning.
    reason = models.CharField(max_length=20, blank=True)  # A key of `scoring.wording.REASONS`.
    words = models.CharField(max_length=REASON_LENGTH, blank=True)  # The judge's free-text reason.

    class Meta:
        ordering = ("id",)


class Amendment(Stored):
    """The record of one change to points, with what is needed to reverse it. It names either a match or a club."""

    match = models.ForeignKey(Match, models.CASCADE, null=True, related_name="amendments")
    club = models.ForeignKey(Club, models.CASCADE, null=True, related_name="amendments")
    at = models.DateTimeField(default=timezone.now)
    by = models.CharField(max_length=NAME_LENGTH, blank=True)  # An organiser's name. Blank: the game's judge.
    what = models.CharField(max_length=20)  # `scoring.wording` renders this and `data` as text.
    data = models.JSONField(default=dict)
    is_reversed = models.BooleanField(default=False)  # The reversal is an amendment of its own.

    class Meta:
        ordering = ("id",)
