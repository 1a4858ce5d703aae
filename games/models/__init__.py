"""Every table, with a module for each subject. Other packages import them from here."""

from games.models.base import (
    CODE_ALPHABET,
    CODE_LENGTH,
    NAME_LENGTH,
    NOTE_LENGTH,
    REASON_LENGTH,
    TITLE_LENGTH,
    new_code,
    new_stamp,
    new_token,
)
from games.models.clubs import Club, ClubGame, ClubInvitation, Member, Organiser, Season
from games.models.matches import Action, Appearance, Match, Note
from games.models.people import Device, Grant, OwnLink, Person, SavedBoard
from games.models.rooms import Claim, Handover, Room, RoomSettings, Seat, SeatLoss
from games.models.scoring import Amendment, Foul, Total

__all__ = [
    "CODE_ALPHABET",
    "CODE_LENGTH",
    "NAME_LENGTH",
    "NOTE_LENGTH",
    "REASON_LENGTH",
    "TITLE_LENGTH",
    "Action",
    "Amendment",
    "Appearance",
    "Claim",
    "Club",
    "ClubGame",
    "ClubInvitation",
    "Device",
    "Foul",
    "Grant",
    "Handover",
    "Match",
    "Member",
    "Note",
    "Organiser",
    "OwnLink",
    "Person",
    "Room",
    "RoomSettings",
    "SavedBoard",
    "Season",
    "Seat",
    "SeatLoss",
    "Total",
    "new_code",
    "new_stamp",
    "new_token",
]
