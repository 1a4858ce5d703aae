"""Devices, which hold rights, and people, who are credited with results."""

from django.db import models
from django.utils import timezone

from games.models.base import NAME_LENGTH, Stored, new_token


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


class Grant(Stored):
    """A one-time link from the server's owner, which gives the device that opens it access that another has lost."""

    token = models.CharField(max_length=32, unique=True, default=new_token)
    kind = models.CharField(max_length=20)
    subject = models.PositiveBigIntegerField()  # The primary key of the object granted. `kind` says which model.
    created_at = models.DateTimeField(default=timezone.now)
