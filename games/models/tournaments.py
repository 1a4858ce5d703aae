"""A club's tournament, which its pages call an event: who has come, and its stages, rounds and tables."""

from django.db import models
from django.urls import reverse

from games.models.base import NAME_LENGTH, TITLE_LENGTH, Stored, new_stamp, new_token
from games.models.clubs import Club, Competition, Member
from games.models.people import Device
from games.models.rooms import Room

MOST_TABLES = 40


class Tournament(Competition):
    """Its link lets anyone check in and read it. Only the club's organisers change it."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="tournaments")
    token = models.CharField(max_length=32, unique=True, default=new_token)  # The secret in its link.
    draw = models.CharField(max_length=8, default=new_stamp)  # The `Room.draw` of its tables.
    day = models.DateField()
    in_season = models.BooleanField(default=False)  # All its games also count in the season that covers `day`.
    most_tables = models.PositiveSmallIntegerField(default=MOST_TABLES)
    shrinks_boards = models.BooleanField(default=False)  # Her last choice for uneven numbers. Otherwise it is byes.
    kept_apart = models.JSONField(default=list)  # Lists of member ids. No two in one list should share a table.
    parts_teammates = models.BooleanField(default=True)
    is_finished = models.BooleanField(default=False)

    class Meta:
        ordering = ("-day", "-id")

    def get_absolute_url(self) -> str:
        return reverse("tournament", args=[self.token])

    @property
    def desk_url(self) -> str:
        return reverse("desk", args=[self.club.key, self.pk])


class Entrant(Stored):
    """Somebody who has checked in to a tournament, or a phone that waits for an organiser to let it in."""

    PLAYS, JUDGES, WATCHES, HAS_GONE = "plays", "judges", "watches", "has_gone"

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="entrants")
    member = models.ForeignKey(Member, models.CASCADE, null=True, related_name="entries")
    typed_name = models.CharField(max_length=NAME_LENGTH, blank=True)  # Only for somebody who is not on the roster.
    device = models.ForeignKey(Device, models.SET_NULL, null=True, related_name="entries")
    part = models.CharField(max_length=10, default=PLAYS)
    is_waiting = models.BooleanField(default=False)

    class Meta:
        ordering = ("id",)
        constraints = (models.UniqueConstraint(fields=["tournament", "device"], name="one_entrant_a_device"),)

    @property
    def name(self) -> str:
        return self.member.name if self.member else self.typed_name


class TournamentStage(Stored):
    """Some rounds with one field of players. Every stage but the first opens with a cut."""

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="stages")
    name = models.CharField(max_length=TITLE_LENGTH)
    size = models.PositiveSmallIntegerField(null=True)  # How many the cut takes.
    carried_percent = models.PositiveSmallIntegerField(default=0)  # Of the points of the stage before.
    cut = models.JSONField(null=True)  # None until it is made. See `tournaments.cuts.Cut`.

    class Meta:
        ordering = ("id",)


class TournamentRound(Stored):
    """One game at each table. It is drawn once it has fixtures."""

    stage = models.ForeignKey(TournamentStage, models.CASCADE, related_name="rounds")
    number = models.PositiveSmallIntegerField()  # Within its stage.
    board = models.JSONField()  # Values for some fields of `RoomSettings`.
    stamp = models.CharField(max_length=8, default=new_stamp)  # Replaced by each change to its draw.
    byes = models.JSONField(default=list)  # The ids of the members who were here and had no seat.
    has_started = models.BooleanField(default=False)  # Until then only organisers see the draw.

    class Meta:
        ordering = ("stage", "number")


class Fixture(Stored):
    """One table in one round."""

    round = models.ForeignKey(TournamentRound, models.CASCADE, related_name="fixtures")
    number = models.PositiveSmallIntegerField()
    # Member ids from seat 1: as drawn, and from the deal as played. None is a guest.
    seats = models.JSONField()
    judge = models.ForeignKey(Entrant, models.SET_NULL, null=True, related_name="+")  # None: whoever seats it.
    room = models.OneToOneField(Room, models.SET_NULL, null=True, related_name="fixture")  # Until the room moves on.
    is_skipped = models.BooleanField(default=False)  # The organiser went on without its result.

    class Meta:
        ordering = ("number",)
