"""A club, with its organisers, roster, seasons and games."""

from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from django.db import models
from django.urls import reverse
from django.utils import timezone

from games.models.base import (
    NAME_LENGTH,
    TITLE_LENGTH,
    Stored,
    new_token,
)
from games.models.matches import Match
from games.models.people import Device, Person

DAY_BEGINS = time(6)  # A game after midnight belongs to the evening before.


class Club(Stored):
    """People who play together over many evenings. Its link lets anyone read it; only an `Organiser` changes it."""

    key = models.CharField(max_length=32, unique=True, default=new_token)  # The secret in its link.
    name = models.CharField(max_length=TITLE_LENGTH)
    time_zone = models.CharField(max_length=64, default="UTC")
    revision = models.PositiveBigIntegerField(default=0)  # Incremented by each change, so standings pages reload.
    own_items = models.JSONField(default=dict)  # By name, the half points of its own bonuses and (negative) deductions.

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


class Competition(Stored):
    """How a season or a tournament turns its games into standings."""

    name = models.CharField(max_length=TITLE_LENGTH)
    scoring = models.JSONField(default=dict)  # Half points by `scoring.point_rules.ITEMS` key, overriding the defaults.
    ranking = models.JSONField(default=dict)  # The fields of `scoring.ranking.Ranking`, overriding its defaults.
    teams = models.JSONField(default=dict)  # The ids of each team's members, by its name.

    class Meta:
        abstract = True


class Season(Competition):
    """A date range with one scoring scheme. Consecutive seasons may overlap only on their boundary day."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="seasons")
    first_day = models.DateField()
    last_day = models.DateField(null=True)  # None: until another season starts.

    class Meta:
        ordering = ("-first_day", "-id")

    def covers(self, day: date) -> bool:
        return self.first_day <= day <= (self.last_day or date.max)


class ClubGame(Stored):
    """Ties a match to a club, even if its room later leaves the club. Written only under the club's row lock."""

    match = models.OneToOneField(Match, models.CASCADE, related_name="club_game")
    club = models.ForeignKey(Club, models.CASCADE, related_name="games")
    season = models.ForeignKey(Season, models.SET_NULL, null=True, related_name="games")  # None: outside any season.
    fixture = models.ForeignKey("Fixture", models.SET_NULL, null=True, related_name="games")  # None: in no tournament.
    has_counted = models.BooleanField(default=False)  # It has had a result, even if it was reopened since.
    is_out = models.BooleanField(default=False)  # An organiser took it out: it is in no season, and may be deleted.
    is_sealed = models.BooleanField(default=False)  # Its judge can no longer amend it. Only an organiser can.
