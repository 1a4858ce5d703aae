"""The owner's backups. These pages work without the live database, since they are needed most when it is broken."""

import sqlite3
from collections.abc import Callable
from functools import wraps
from typing import Any
from urllib.parse import urlencode

from django.conf import settings
from django.db import DatabaseError
from django.http import FileResponse, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.urls import path, reverse
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from games.common import faults
from games.common.narration import sentence
from games.common.refusals import MissingError
from games.engine.words import RefusedError, _
from games.owner import owner_log, sign_in
from games.owner.storage import backups, restoring
from games.room.live import push


def _page(request: HttpRequest, name: str, status: int = 200, **context: Any) -> HttpResponse:
    return render(request, f"owner/{name}.html", context | {"is_broken": True}, status=status)


def _list(request: HttpRequest, status: int = 200, **context: Any) -> HttpResponse:
    if backups.are_kept():
        context |= {
            "are_kept": True,
            "backups": backups.listed(),
            "folder": backups.folder(),
            "free": backups.free_bytes(),
            "has_room": backups.has_room(backups.live_database()),
            "largest_upload": settings.MAX_BACKUP_UPLOAD_BYTES,
        }
    return _page(request, "backups", status, fault=faults.current(), **context)


def _for_owner(view: Callable[[HttpRequest], HttpResponseBase]) -> Callable[[HttpRequest], HttpResponseBase]:
    """Like `owner_only`, except that a refusal is shown above the list, where another backup can be picked."""

    @wraps(view)
    def guarded(request: HttpRequest) -> HttpResponseBase:
        if not sign_in.is_asking(request):
            return _page(request, "sign_in", 403)
        if not backups.are_kept():
            return _list(request)
        try:
            return view(request)
        except RefusedError as refusal:
            return _list(request, 404 if isinstance(refusal, MissingError) else 409, refusal=sentence(refusal.line))

    return guarded


def _chosen(request: HttpRequest) -> backups.Backup:
    if backup := backups.named(request.GET.get("name", "")):
        return backup
    raise MissingError(_("That backup is no longer there."))


@require_safe
@_for_owner
def listing(request: HttpRequest) -> HttpResponse:
    return _list(request, was_restored="restored" in request.GET)


@require_http_methods(["GET", "POST"])
@_for_owner
def download(request: HttpRequest) -> FileResponse:
    """A POST makes a new backup, and a GET sends one from the list."""
    backup = _fresh_backup() if request.method == "POST" else _chosen(request)
    _tell_live_tables(backup)
    name = f"werewolf-{backup.path.name.removeprefix(f'{backups.DOWNLOADED.key}-')}"
    return FileResponse(
        backup.path.open("rb"), as_attachment=True, filename=name, content_type="application/vnd.sqlite3"
    )


def _tell_live_tables(backup: backups.Backup) -> None:
    try:
        rooms = owner_log.record_download(backup.path)
    except (sqlite3.Error, DatabaseError, OSError) as error:
        raise RefusedError(
            _("The tables that are playing could not be told, so nothing was sent. Check the disk and try again.")
        ) from error
    for room in rooms:
        push.send(room.code, push.bare_message(room.version))


def _fresh_backup() -> backups.Backup:
    try:
        return backups.make(backups.DOWNLOADED)
    except (sqlite3.Error, OSError) as error:
        if faults.cause_of(error) is None:
            raise
        if faults.cause_of(error) is faults.DAMAGED:
            faults.begin(faults.DAMAGED)
            raise RefusedError(_("No backup was made, because the database is damaged.")) from error
        raise RefusedError(restoring.NO_ROOM) from error


@require_POST
@_for_owner
def upload(request: HttpRequest) -> HttpResponse:
    """Only adds the file to the backups. Restoring takes another tap, after the owner has seen its contents."""
    if "file" not in request.FILES:
        raise RefusedError(_("Choose a backup file first."))
    [file, *_others] = request.FILES.getlist("file")
    with restoring.checked_copy(file.chunks()) as copy:
        backup = backups.make(backups.UPLOADED, copy)
    return redirect(f"{reverse('owner_restore')}?{urlencode({'name': backup.path.name})}")


@require_http_methods(["GET", "HEAD", "POST"])
@_for_owner
def restore(request: HttpRequest) -> HttpResponse:
    backup = _chosen(request)
    if request.method != "POST":
        contents = restoring.contents_of(backup.path)
        return _page(request, "restore", backup=backup, contents=contents, latest=_latest_restore())
    with backups.lock:
        # The form posts the latest restore that it knew of, so a double tap or a resubmitted form restores nothing.
        if request.POST.get("latest", "") != _latest_restore():
            raise RefusedError(
                _("A backup has already been restored since that page was opened, so this tap did nothing.")
            )
        owner_log.restore(backup.path)
    return redirect(f"{reverse('owner_backups')}?restored")


def _latest_restore() -> str:
    """Identifies the latest restore by the file in which it kept the replaced database."""
    left = (backup for backup in backups.listed() if backup.kind in (backups.REPLACED, backups.DAMAGED))
    return next((backup.path.name for backup in left), "")


urlpatterns = [
    path("", listing, name="owner_backups"),
    path("download/", download, name="owner_download"),
    path("upload/", upload, name="owner_upload"),
    path("restore/", restore, name="owner_restore"),
]
