"""What is stored. A match's truth is its append-only actions; everything else about it is derived."""

import secrets

from django.db import models
from django.urls import reverse
from django.utils import timezone

from games.engine.boards import Deal, player_count
from games.engine.house_rules import HouseRules

NAME_LENGTH = 20
NOTE_LENGTH = 40
CODE_LENGTH = 5
CODE_ALPHABET = "ACDEFHJKMNPRTUVWXY34679"  # Nothing that looks or sounds like something else.


def new_token() -> str:
    return secrets.token_urlsafe(16)


def new_code() -> str:
    return "".join(secrets.choice(CODE_ALPHABET) for _ in range(CODE_LENGTH))


def new_stamp() -> str:
    return secrets.token_hex(4)


class Player(models.Model):
    """A device, known by the token in its cookie. It holds every right: a seat, a judge's page, boards and a record."""

    device = models.CharField(max_length=64, unique=True)  # The hash of the cookie's token.
    name = models.CharField(max_length=NAME_LENGTH, blank=True)  # The name that he last typed, offered again.
    language = models.CharField(max_length=10)  # A push is rendered in this language before it is sent.


class OwnLink(models.Model):
    """A secret link that moves all that a device holds to the device that opens it."""

    token = models.CharField(max_length=32, unique=True, default=new_token)
    player = models.ForeignKey(Player, models.CASCADE, related_name="own_links")


class Person(models.Model):
    """Whoever is credited with results, on whichever devices he played. He holds no right."""

    room = models.ForeignKey("Room", models.CASCADE, null=True, related_name="people")  # None: he outlives a room.
    # His results count as this person's, who is never merged into anybody himself.
    merged_into = models.ForeignKey("self", models.SET_NULL, null=True, related_name="merged")
    # Whom he was first merged into. If that person is merged and parted again, he goes back with him.
    came_with = models.ForeignKey("self", models.SET_NULL, null=True, related_name="+")

    @property
    def root_id(self) -> int:
        return self.merged_into_id or self.pk


class SavedBoard(models.Model):
    """A judge's own setup, kept under a name for later evenings."""

    player = models.ForeignKey(Player, models.CASCADE, null=True, related_name="boards")  # None: it is a club's.
    club = models.ForeignKey("Club", models.CASCADE, null=True, related_name="boards")
    name = models.CharField(max_length=NAME_LENGTH)
    cards = models.JSONField()
    rules = models.JSONField(default=dict)
    timers = models.JSONField(null=True)  # None if only cards and rules were saved. `mode` is then blank.
    mode = models.CharField(max_length=10, blank=True)  # `judge`, `clocks` or `host`.

    class Meta:
        constraints = (models.UniqueConstraint(fields=["player", "name"], name="one_board_a_name"),)


class Room(models.Model):
    """One table for one evening: its judge, its settings and its latest match."""

    code = models.CharField(max_length=CODE_LENGTH, unique=True)
    judge = models.ForeignKey(Player, models.PROTECT, related_name="judged_rooms")
    judge_plays = models.BooleanField(default=False)  # Then she is a host: she controls the game and sees no secret.
    recovery_token = models.CharField(max_length=32, unique=True, default=new_token)
    origin = models.CharField(max_length=300, blank=True)  # What the QR code points at.
    origin_is_own = models.BooleanField(default=False)  # It was an address of this computer, so its loss can be seen.
    has_claims = models.BooleanField(default=False)  # Spares each tap the query for them.
    notices = models.JSONField(default=list)  # The latest changes of device, which the whole table is told.

    preset = models.CharField(max_length=40, blank=True)
    board_name = models.CharField(max_length=NAME_LENGTH, blank=True)  # Only a custom board has one.
    cards = models.JSONField()
    rules = models.JSONField(default=dict)  # This and `timers` hold only what differs from the defaults.
    timers = models.JSONField(default=dict)
    auto_advance = models.BooleanField(default=False)
    voice = models.JSONField(null=True)  # Which device says the lines aloud, if any does. See `sound.appointment`.
    allows_notes = models.BooleanField(default=True)
    is_rehearsal = models.BooleanField(default=False)  # It was opened for a judge to practise in.
    has_coach = models.BooleanField(default=True)  # It shows only to a person who plays alone with bots.

    club = models.ForeignKey("Club", models.SET_NULL, null=True, related_name="rooms")
    table_name = models.CharField(max_length=NAME_LENGTH, blank=True)
    draw = models.CharField(max_length=8, blank=True)  # Shared by the tables that were drawn together.
    shows_standings = models.BooleanField(default=False)  # An organiser has put the club's standings on its TV page.
    stream_code = models.CharField(max_length=8, blank=True)  # Of the screen that last had the view from above.

    match = models.ForeignKey("Match", models.SET_NULL, null=True, related_name="+")  # The room's latest match.
    in_lobby = models.BooleanField(default=True)
    closed = models.CharField(max_length=10, blank=True, choices=[("idle", "idle"), ("void", "void")])
    version = models.PositiveBigIntegerField(default=0)  # Counts changes, so a socket can drop a late push.
    active_at = models.DateTimeField(default=timezone.now)
    receipts = models.JSONField(default=list)  # The ids of each device's latest saved taps.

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


class Seat(models.Model):
    """Who is in the room now, and where. It never says a role, or who is alive."""

    room = models.ForeignKey(Room, models.CASCADE, related_name="seats")
    number = models.PositiveSmallIntegerField(null=True)  # None: watching, and waiting for a seat.
    player = models.ForeignKey(Player, models.CASCADE, null=True, related_name="seats")  # None: no phone.
    person = models.ForeignKey(Person, models.SET_NULL, null=True, related_name="seats")
    is_on_loan = models.BooleanField(default=False)  # The phone is that of somebody else who has played here.
    is_stranded = models.BooleanField(default=False)  # The server's address has changed since the phone was let in.
    name = models.CharField(max_length=NAME_LENGTH)
    is_bot = models.BooleanField(default=False)
    # His number in the room's latest game, kept only if he has deleted his record since, in case that game is reopened.
    erased_number = models.PositiveSmallIntegerField(null=True)

    class Meta:
        ordering = ("id",)
        constraints = (
            models.UniqueConstraint(fields=["room", "number"], name="one_person_a_seat"),
            models.UniqueConstraint(fields=["room", "player"], name="one_seat_a_person"),
        )

    @property
    def lacks_phone(self) -> bool:
        return self.player_id is None and not self.is_bot


class Handover(models.Model):
    """A one-time link that moves a seat, or with no seat the judge's page, to another device."""

    token = models.CharField(max_length=32, unique=True, default=new_token)
    room = models.ForeignKey(Room, models.CASCADE, related_name="handovers")
    seat = models.ForeignKey(Seat, models.CASCADE, null=True)
    is_substitute = models.BooleanField(null=True)  # None: the judge did not say.
    created_at = models.DateTimeField(default=timezone.now)


class Claim(models.Model):
    """A device's request for a seat that is taken. It gives nothing until the judge lets it in."""

    seat = models.ForeignKey(Seat, models.CASCADE, related_name="claims")
    player = models.ForeignKey(Player, models.CASCADE, related_name="claims")


class SeatLoss(models.Model):
    """Why a device no longer has its place in a room, kept so that it can be told."""

    room = models.ForeignKey(Room, models.CASCADE, related_name="seat_losses")
    player = models.ForeignKey(Player, models.CASCADE, related_name="seat_losses")
    reason = models.CharField(max_length=20)
    number = models.PositiveSmallIntegerField(null=True)

    class Meta:
        constraints = (models.UniqueConstraint(fields=["room", "player"], name="one_loss_a_device"),)


class Grant(models.Model):
    """A one-time link from the server's owner, which hands something that was lost to the device that opens it."""

    token = models.CharField(max_length=32, unique=True, default=new_token)
    kind = models.CharField(max_length=20)
    subject = models.PositiveBigIntegerField()  # The id of what it hands over.
    created_at = models.DateTimeField(default=timezone.now)


class Match(models.Model):
    """One game. Its deal, rules and seed, with its actions, are all that is needed to play it again."""

    room = models.ForeignKey(Room, models.CASCADE, related_name="matches")
    token = models.CharField(max_length=32, unique=True, default=new_token)  # The secret in its debrief's link.
    judge = models.ForeignKey(Player, models.PROTECT, related_name="+")
    judge_plays = models.BooleanField()
    practice = models.BooleanField()
    preset = models.CharField(max_length=40, blank=True)
    board_name = models.CharField(max_length=NAME_LENGTH, blank=True)
    cards = models.JSONField()  # As dealt, from seat 1.
    spares = models.JSONField()
    real_cards = models.BooleanField(default=False)  # The table dealt them, and the judge entered who holds what.
    seed = models.BigIntegerField()
    rules = models.JSONField()  # Every house rule, spelt out.
    started_at = models.DateTimeField(default=timezone.now)

    last_action = models.PositiveIntegerField(default=0)
    stamp = models.CharField(max_length=8, default=new_stamp)  # In every prompt's key; an undo replaces it.
    last_undo = models.JSONField(null=True)  # What the table must hear after it. See `state.last_undo`.

    # The clock, in seconds since the epoch.
    clock_moment = models.IntegerField(default=0)  # The `Game.moment` that these times belong to.
    step_started = models.FloatField(default=0)
    voice_until = models.FloatField(default=0)  # When the voice will have said all that it has been given.
    deadline = models.FloatField(null=True)
    paused = models.BooleanField(default=False)
    time_left = models.FloatField(null=True)  # Stands in for the deadline while the clock is paused.
    # When the server must next act. It is a secret, because it comes early once everybody has answered.
    due = models.FloatField(null=True, db_index=True)
    left_at_answer = models.FloatField(null=True)  # What a call's clock showed when it was answered. A secret too.
    heard_at = models.FloatField(null=True)  # When a running server last heard the table.
    phones_locked = models.BooleanField(default=False)  # The last device to be heard said that it was locking.
    time_back = models.CharField(max_length=10, blank=True)  # Why this step was given time back, if it was.

    plans = models.JSONField(default=dict)  # Each seat's plan for the next day, by night. See `state.plans`.
    talk = models.JSONField(default=list)  # What was said at a table with bots. See `state.speeches`.
    onlookers = models.JSONField(default=list)  # Who has the view from above. See `state.onlookers`.
    owner_log = models.JSONField(default=list)  # Each backup download or restore while this game was live.

    ending = models.JSONField(null=True)  # The data of its `game_over` event.
    finished_at = models.DateTimeField(null=True)
    mvp = models.PositiveSmallIntegerField(null=True)
    svp = models.PositiveSmallIntegerField(null=True)
    scapegoat = models.PositiveSmallIntegerField(null=True)  # 背锅.
    is_struck = models.BooleanField(default=False)  # An amendment says that it does not count.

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


class Appearance(models.Model):
    """One seat of a match's line-up, and how it fared."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="lineup")
    number = models.PositiveSmallIntegerField()
    person = models.ForeignKey(Person, models.SET_NULL, null=True, related_name="appearances")
    player = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="appearances")  # Whose record it is in.
    # Set if he changed phones after this game. It stays in the first one's record too, and only that one can erase it.
    played_on = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="first_appearances")
    name = models.CharField(max_length=NAME_LENGTH, blank=True)
    is_bot = models.BooleanField(default=False)

    # Set only once a game that counts has finished.
    won = models.BooleanField(null=True)
    card = models.CharField(max_length=40, blank=True)
    side = models.CharField(max_length=40, blank=True)  # `good`, `wolves`, `lovers` or a role key.
    hits = models.PositiveSmallIntegerField(default=0)  # His exile votes, as a good player, that were for a wolf.
    misses = models.PositiveSmallIntegerField(default=0)

    class Meta:
        ordering = ("number",)
        constraints = (models.UniqueConstraint(fields=["match", "number"], name="one_appearance_a_seat"),)


class Note(models.Model):
    """What one player has noted about one seat in a match. Nobody else is ever sent it. See `state.notes`."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="notes", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="notes")
    number = models.PositiveSmallIntegerField()  # The writer's seat, since one phone can pass from hand to hand.
    about = models.PositiveSmallIntegerField()
    marks = models.JSONField(default=dict)  # A list of values for each kind of mark.
    line = models.CharField(max_length=NOTE_LENGTH, blank=True)

    class Meta:
        constraints = (models.UniqueConstraint(fields=["match", "player", "number", "about"], name="one_note_a_seat"),)


class Action(models.Model):
    """One entry of a match's log, never changed once written.

    Number 0 is the deal. An undo is an entry too, which names the first action that it takes back.
    """

    match = models.ForeignKey(Match, models.CASCADE, related_name="actions", db_index=False)
    number = models.PositiveIntegerField()
    command = models.JSONField(null=True)
    undoes = models.PositiveIntegerField(null=True)  # The first action that it takes back.
    by = models.CharField(max_length=10)  # `player`, `judge`, `host`, `clock` or `bot`.
    same_tap = models.BooleanField(default=False)  # One tap entered it and the action before, as in a show of hands.
    at = models.DateTimeField(default=timezone.now)
    events = models.JSONField(default=list)

    class Meta:
        ordering = ("number",)
        constraints = (models.UniqueConstraint(fields=["match", "number"], name="one_action_a_number"),)
