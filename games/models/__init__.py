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
from games.models.clubs import Club, ClubGame, ClubInvitation, Competition, Member, Organiser, Season
from games.models.matches import Action, Appearance, Match, Note
from games.models.people import Device, Grant, OwnLink, Person, SavedBoard
from games.models.rooms import Claim, Handover, Room, RoomSettings, Seat, SeatLoss
from games.models.scoring import Amendment, Foul, Total
from games.models.tournaments import MOST_TABLES, Entrant, Fixture, Tournament, TournamentRound, TournamentStage

__all__ = [
    "CODE_ALPHABET",
    "CODE_LENGTH",
    "MOST_TABLES",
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
    "Competition",
    "Device",
    "Entrant",
    "Fixture",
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
    "Tournament",
    "TournamentRound",
    "TournamentStage",
    "new_code",
    "new_stamp",
    "new_token",
]
