"""Lets somebody with no terminal get past a damaged database, from the download's window."""

from contextlib import suppress

from django.utils import translation
from django.utils.timesince import timesince

from games.common import faults
from games.engine.words import RefusedError
from games.owner.storage import backups
from werewolf.cli import serve
from werewolf.cli.errors import CommandError
from werewolf.cli.restore import restore
from werewolf.cli.system_language import gettext, is_chinese

# An upload may be another computer's, and a replaced database is one that the owner turned down.
OFFERED = (backups.DAILY, backups.UPGRADE, backups.DOWNLOADED)


def prepare_or_offer_backup() -> None:
    try:
        serve.prepare()
    except CommandError as failure:
        if faults.cause_of(failure) is not faults.DAMAGED or not backups.are_kept():
            raise
        backup = _newest_sound_backup()
        if not _owner_accepts(backup):
            raise
        if backup:
            restore(backup.path)
        else:
            backups.set_damaged_database_aside()
        serve.prepare()


def _newest_sound_backup() -> backups.Backup | None:
    from games.owner.storage import restoring  # It imports models, which need Django set up.

    for backup in backups.listed():
        with suppress(RefusedError):
            if backup.kind in OFFERED and restoring.contents_of(backup.path):
                return backup
    return None


def _owner_accepts(backup: backups.Backup | None) -> bool:
    print(gettext("The file that holds your games is damaged. It will be kept, in case somebody can mend it."))
    if backup:
        offer = gettext("Press Enter to go back to a backup made {age} ago, without what was played since.")
        with translation.override("zh-hans" if is_chinese() else "en"):
            print(offer.format(age=timesince(backup.made_at, depth=1)))
    else:
        print(gettext("Press Enter to start with no games. If you saved a backup, restore it on the page that opens."))
    try:
        input(gettext("To change nothing, close this window."))
    except EOFError:
        return False
    return True
