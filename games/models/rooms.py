"""A room, who is in it, and the ways in which a seat changes hands."""

from typing import Any

from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext

from games.engine.roles import player_count
from games.models.base import CODE_LENGTH, NAME_LENGTH, Stored, new_token
from games.models.people import Device, Person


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
    draw = models.CharField(max_length=8, blank=True)  # An id shared by the rooms of one draw, or of one tournament.
    tournament = models.ForeignKey("Tournament", models.SET_NULL, null=True, related_name="rooms")
    stream_code = models.CharField(max_length=8, blank=True)  # Identifies the last stream given the view from above.
    match = models.ForeignKey("Match", models.SET_NULL, null=True, related_name="+")  # The room's latest match.
    in_lobby = models.BooleanField(default=True)
    closed = models.CharField(max_length=10, blank=True)  # `idle`, `void`, or `paper` for a club's games on paper.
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
    def table_title(self) -> str:
        """A table whose name is only a number is called in the reader's language."""
        return gettext("Table {n}").format(n=self.table_name) if self.table_name.isdecimal() else self.table_name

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
    only_watches = models.BooleanField(default=False)  # He passed over a free seat, so a draw seats him last.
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
