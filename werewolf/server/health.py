"""`/healthz`, for a proxy or a monitor."""

import logging

from django.conf import settings
from django.core.cache import cache
from django.db import connection
from django.http import HttpRequest, HttpResponse

from games.common import faults

logger = logging.getLogger(__name__)


def healthz(request: HttpRequest) -> HttpResponse:
    part = "database"
    try:
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1")
        if settings.REDIS_URL:
            part = "redis"
            cache.get("healthz")
    except Exception as error:  # Each driver has errors of its own, and any of them means the same here.
        logger.error("Health check: %s failed: %s", part, error)
        if not faults.record(error):
            return _failing(f"{part} unavailable")
    if fault := faults.current():
        return _failing(fault.name)
    return HttpResponse("ok\n", content_type="text/plain")


def _failing(cause: str) -> HttpResponse:
    return HttpResponse(f"{cause}\n", status=503, content_type="text/plain")
