"""Static files, served gzipped from memory under URLs that change with their content.

Nothing is collected beforehand: ready-made servers compress only what `collectstatic` has prepared.

A file's version is a `?v=` query, except for the project's scripts. A relative `import` drops the query, so they share
one version, as a folder in the URL. Each import then inherits it, and a page loads each module under one URL only.
"""

import gzip
import hashlib
import mimetypes
import re
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from time import monotonic

from django.conf import settings
from django.contrib.staticfiles import finders
from django.contrib.staticfiles.storage import StaticFilesStorage
from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

# This uses only Python's own table. The module's functions also read the Windows registry, which often calls
# a script text/plain.
CONTENT_TYPES = mimetypes.MimeTypes()
CONTENT_TYPES.add_type("application/manifest+json", ".webmanifest")
SCRIPT = re.compile(r"(?!django_htmx/)\w+/\w+\.js")
VERSIONED_SCRIPT = re.compile(r"scripts-(?P<version>\w+)/(?P<name>.+)")


@dataclass(frozen=True)
class Asset:
    content: bytes
    gzipped: bytes
    version: str


@lru_cache(maxsize=256)
def read(path: Path, modified: int) -> Asset:
    content = path.read_bytes()
    return Asset(content, gzip.compress(content, mtime=0), hashlib.sha256(content).hexdigest()[:12])


def find(name: str) -> Asset | None:
    found = finders.find(name)
    if not found or not (path := Path(found)).is_file():
        return None
    return read(path, path.stat().st_mtime_ns)


def scripts_version() -> str:
    """Listing the scripts is too slow to repeat for each tag of each page, so an edit is noticed within a second."""
    return _hash_scripts(tuple(settings.STATICFILES_DIRS), second=int(monotonic()))


@lru_cache(maxsize=1)
def _hash_scripts(folders: tuple[Path, ...], second: int) -> str:
    paths = sorted(path for folder in folders for path in folder.glob("*/*.js"))
    versions = "".join(read(path, path.stat().st_mtime_ns).version for path in paths)
    return hashlib.sha256(versions.encode()).hexdigest()[:12]


class VersionedStorage(StaticFilesStorage):
    def url(self, name: str | None) -> str:
        if SCRIPT.fullmatch(name or ""):
            return super().url(f"scripts-{scripts_version()}/{name}")
        asset = find(name or "")
        return super().url(name) + (f"?v={asset.version}" if asset else "")


@require_safe
def serve(request: HttpRequest, name: str) -> HttpResponse:
    script = VERSIONED_SCRIPT.fullmatch(name)
    asset = find(script["name"] if script else name)
    if asset is None:
        raise Http404
    response = HttpResponse(asset.content, content_type=CONTENT_TYPES.guess_type(name)[0] or "application/octet-stream")
    if "gzip" in request.headers.get("Accept-Encoding", "") and len(asset.gzipped) < len(asset.content):
        response.content = asset.gzipped
        response["Content-Encoding"] = "gzip"
    response["Content-Length"] = len(response.content)
    response["Vary"] = "Accept-Encoding"
    is_current = script["version"] == scripts_version() if script else request.GET.get("v") == asset.version
    response["Cache-Control"] = "public, max-age=31536000, immutable" if is_current else "no-cache"
    return response
