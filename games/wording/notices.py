"""What is said about changes of device and about backups. The keys are stored, so none may be renamed."""

from games.engine.words import _

# Why a device no longer has its place. Each may name the {seat} that it had.
LOSSES = {
    "moved": _("Your seat was moved to another phone. If that is not you, tell the table."),
    "substitute": _("A substitute has taken {seat}. Your earlier games are still yours."),
    "claimed": _("Another phone asked for your seat, and was let in. If that is not you, tell the table."),
    "refused": _("This phone was not let in. Ask about it at the table."),
    "judge": _("This room is now run from another device."),
    "owner": _("The server's owner handed this room to another device."),
    "removed": _("You have been removed from this room. If that is a mistake, sit down again."),
    "smaller_board": _("The board is smaller now, so you have no seat. You can watch, and take one that comes free."),
    "own_link": _("Your own link was used on another device, which now has your place."),
}

# What the server's owner did with a backup. A game keeps these for its debrief.
OWNER_ACTS = {
    "downloaded": _("The server's owner took a backup, which can show every card."),
    "restored": _("The server's owner restored a backup, so play went back to the moment when it was made."),
    "revived": _("The server's owner restored a backup, which reopened this game after it had ended."),
}

# What the whole table is told. Each may name the {seats} concerned, or {who} was given something.
NOTICES = {
    "moved": _("Now on another phone: {seats}."),
    "substitute": _("A substitute has taken {seats}."),
    "claimed": _("Let in on a new phone or address: {seats}."),
    "judge": _("This room is now run from another device."),
    "owner": _("The server's owner handed this room to another device."),
    "reopened": _("The last game is reopened, and its judge is back. There is a new recovery link in her menu."),
    "drawn": _("The seats have been drawn. Go to the one on your phone."),
    "detached": _("From now on, games in this room do not count for the club."),
    "warning": _("A warning for {seats}."),
    "deduction": _("Points deducted from {seats}."),
    "lifted": _("A foul has been lifted from {seats}."),
    "above_given": _("The view from above was given to {who}."),
    "above_taken": _("The view from above was taken from {who}."),
    "address": _("The server's address has changed. If your page stops, scan the new QR code."),
    **OWNER_ACTS,
}
