"""Django's error pages, in the product's look and language."""

import sys

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext

from games.common import faults
from games.common.devices import NOT_SAVED
from games.common.refusals import refuse


def stale_page(request: HttpRequest, reason: str = "") -> HttpResponse:
    return refuse(request, gettext(NOT_SAVED), 403)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    return refuse(request, gettext("That request could not be understood."), 400)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return refuse(request, gettext("There is nothing at this address."), 404)


def server_error(request: HttpRequest) -> HttpResponse:
    if fault := faults.record(sys.exception()):
        advice = gettext(fault.advice)
        not_saved = gettext("Not saved. {advice}").format(advice=advice)
        return refuse(request, not_saved if request.method == "POST" else advice, 500)
    if request.method != "POST":  # Any POST that redirected here was saved, so do not say "not saved".
        return refuse(
            request, gettext("Something went wrong on the server, and this could not be shown. Try again."), 500
        )
    return refuse(request, gettext("Something went wrong on the server, and this was not saved. Try again."), 500)
