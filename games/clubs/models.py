"""What is stored of clubs and of rulings on a game. Points are whole numbers of halves, so that sums are exact."""

from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from django.db import models
from django.urls import reverse
from django.utils import timezone

from games.models import NAME_LENGTH, Appearance, Match, Person, Player, new_token

TITLE_LENGTH = 40
REASON_LENGTH = 60
DAY_BEGINS = time(6)  # A game after midnight belongs to the evening before.


class Club(models.Model):
    """People who play together over many evenings. Its link lets anyone read it; only an `Organiser` changes it."""

    key = models.CharField(max_length=32, unique=True, default=new_token)  # The secret in its link.
    name = models.CharField(max_length=TITLE_LENGTH)
    time_zone = models.CharField(max_length=64, default="UTC")
    revision = models.PositiveBigIntegerField(default=0)  # Counts changes, so that open standings know when to redraw.

    def get_absolute_url(self) -> str:
        return reverse("club", args=[self.key])

    def local(self, moment: datetime) -> datetime:
        return moment.astimezone(ZoneInfo(self.time_zone))

    def day_of(self, moment: datetime) -> date:
        return (self.local(moment) - timedelta(hours=DAY_BEGINS.hour)).date()

    def start_of(self, day: date) -> datetime:
        return datetime.combine(day, DAY_BEGINS, ZoneInfo(self.time_zone))

    def end_of(self, day: date) -> datetime:
        return self.start_of(day + timedelta(days=1))

    @property
    def today(self) -> date:
        return self.day_of(timezone.now())


class Organiser(models.Model):
    club = models.ForeignKey(Club, models.CASCADE, related_name="organisers")
    player = models.ForeignKey(Player, models.CASCADE, related_name="organising")
    name = models.CharField(max_length=NAME_LENGTH)

    class Meta:
        ordering = ("id",)
        constraints = (models.UniqueConstraint(fields=["club", "player"], name="one_organiser_a_device"),)


class ClubInvitation(models.Model):
    """A one-time link that makes an organiser of whoever opens it."""

    token = models.CharField(max_length=32, unique=True, default=new_token)
    club = models.ForeignKey(Club, models.CASCADE, related_name="invitations")
    created_at = models.DateTimeField(default=timezone.now)


class Member(models.Model):
    """A name on a club's roster, and the person whom it credits. Taking the name gives no right."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="members")
    person = models.OneToOneField(Person, models.CASCADE, related_name="member")
    name = models.CharField(max_length=NAME_LENGTH)
    key = models.TextField()  # The name's `name_key`.
    has_left = models.BooleanField(default=False)  # His name is no longer offered, and his results stay.

    class Meta:
        constraints = (models.UniqueConstraint(fields=["club", "key"], name="one_member_a_name"),)


class Season(models.Model):
    """A span of days with one scoring. Two seasons share at most one day: the last of one and the first of the next."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="seasons")
    name = models.CharField(max_length=TITLE_LENGTH)
    first_day = models.DateField()
    last_day = models.DateField(null=True)  # None: until another season starts.
    scoring = models.JSONField(default=dict)  # Halves by the keys of `scoring.ITEMS`. One left out has its default.

    class Meta:
        ordering = ("-first_day", "-id")

    def covers(self, day: date) -> bool:
        return self.first_day <= day <= (self.last_day or date.max)


class ClubGame(models.Model):
    """A game that belongs to a club, whatever becomes of its room. It is written only under the club's lock."""

    match = models.OneToOneField(Match, models.CASCADE, related_name="club_game")
    club = models.ForeignKey(Club, models.CASCADE, related_name="games")
    season = models.ForeignKey(Season, models.SET_NULL, null=True, related_name="games")  # None: none covers its day.
    has_counted = models.BooleanField(default=False)  # It has had a result, even if it was reopened since.
    is_out = models.BooleanField(default=False)  # An organiser took it out: it is in no season, and may be deleted.
    is_sealed = models.BooleanField(default=False)  # Its judge can no longer amend it. Only an organiser can.


class Total(models.Model):
    """What one member's games of one season add up to. It is derived, and only `amendments` has it recounted."""

    season = models.ForeignKey(Season, models.CASCADE, related_name="totals")
    member = models.ForeignKey(Member, models.CASCADE, related_name="totals")
    counts = models.JSONField()  # How often he earned each item. With no points in it, rescoring rewrites nothing.
    deducted = models.PositiveIntegerField()

    class Meta:
        constraints = (models.UniqueConstraint(fields=["season", "member"], name="one_total_a_member"),)


class Foul(models.Model):
    """A warning or a deduction for one seat of one game. It is kept beside the action log, so no undo lifts it."""

    entry = models.ForeignKey(Appearance, models.CASCADE, related_name="fouls")
    halves = models.PositiveSmallIntegerField()  # What it costs. A warning costs 0.
    reason = models.CharField(max_length=20, blank=True)  # A key of `wording.rulings.REASONS`.
    words = models.CharField(max_length=REASON_LENGTH, blank=True)  # The judge's own.

    class Meta:
        ordering = ("id",)


class Amendment(models.Model):
    """The record of one change to points, with what is needed to reverse it. It names either a match or a club."""

    match = models.ForeignKey(Match, models.CASCADE, null=True, related_name="amendments")
    club = models.ForeignKey(Club, models.CASCADE, null=True, related_name="amendments")
    at = models.DateTimeField(default=timezone.now)
    by = models.CharField(max_length=NAME_LENGTH, blank=True)  # An organiser's name. Blank: the game's judge.
    what = models.CharField(max_length=20)  # This and `data` are put into words by `wording.rulings`.
    data = models.JSONField(default=dict)
    is_reversed = models.BooleanField(default=False)  # The reversal is an amendment of its own.

    class Meta:
        ordering = ("id",)
