"""Totals, fouls and amendments. Points are stored as whole numbers of half points, so that sums are exact."""

from django.db import models
from django.utils import timezone

from games.models.base import NAME_LENGTH, REASON_LENGTH, Stored
from games.models.clubs import Club, Member, Season
from games.models.matches import Appearance, Match


class Total(Stored):
    """A cached sum of one member's games in one season. Only `scoring.amendments` triggers a recount."""

    season = models.ForeignKey(Season, models.CASCADE, related_name="totals")
    member = models.ForeignKey(Member, models.CASCADE, related_name="totals")
    counts = models.JSONField()  # A count for each scoring item. No points, so rescoring needs no recount.
    deducted = models.PositiveIntegerField()
    bonus = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = (models.UniqueConstraint(fields=["season", "member"], name="one_total_a_member"),)


class Foul(Stored):
    """A warning, deduction or bonus for one seat of one game. It is beside the action log, so no undo lifts it."""

    entry = models.ForeignKey(Appearance, models.CASCADE, related_name="fouls")
    halves = models.SmallIntegerField()  # The half points deducted: 0 for a warning, and negative for a bonus.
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
