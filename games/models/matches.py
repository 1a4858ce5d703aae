"""A stored game: its line-up, its action log and its players' notes."""

from django.db import models
from django.urls import reverse
from django.utils import timezone

from games.engine.boards import Deal
from games.engine.house_rules import HouseRules
from games.models.base import NAME_LENGTH, NOTE_LENGTH, Stored, new_stamp, new_token
from games.models.people import Device, Person
from games.models.rooms import Room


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
    on_paper = models.BooleanField(default=False)  # Only its line-up and result were entered. It has no actions.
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
        return Match.objects.filter(pk=self.pk, club_game__has_counted=True).exists()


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
    poison_hits = models.PositiveSmallIntegerField(default=0)  # This and the rest are counted in `common.feats`.
    poison_misses = models.PositiveSmallIntegerField(default=0)
    shot_hits = models.PositiveSmallIntegerField(default=0)
    shot_misses = models.PositiveSmallIntegerField(default=0)
    duel_hits = models.PositiveSmallIntegerField(default=0)
    duel_misses = models.PositiveSmallIntegerField(default=0)
    saves = models.PositiveSmallIntegerField(default=0)
    guards = models.PositiveSmallIntegerField(default=0)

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
