"""`/healthz`, for a proxy or a monitor."""

import logging

from django.conf import settings
from django.core.cache import cache
from django.db import connection
from django.http import HttpRequest, HttpResponse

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
        return HttpResponse(f"{part} unavailable\n", status=503, content_type="text/plain")
    return HttpResponse("ok\n", content_type="text/plain")
