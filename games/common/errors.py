"""Django's error pages, in the product's look and language."""

import sys

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.utils.translation import gettext

from games.common import faults
from games.common.addresses import View
from games.common.devices import NOT_SAVED
from games.common.refusals import refuse


def stale_page(request: HttpRequest, reason: str = "") -> HttpResponse:
    return refuse(request, gettext(NOT_SAVED), 403)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    return refuse(request, gettext("That request could not be understood."), 400)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return refuse(request, gettext("There is nothing at this address."), 404)


def explain_wrong_method(get_response: View) -> View:
    """Middleware that replaces Django's blank 405 page, seen when a restored tab GETs a POST-only URL."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        response = get_response(request)
        if response.status_code != 405:
            return response
        explained = refuse(request, gettext("There is nothing at this address."), 405)
        explained["Allow"] = response["Allow"]
        return explained

    return middleware


def server_error(request: HttpRequest) -> HttpResponse:
    if fault := faults.note(sys.exception()):
        advice = gettext(fault.advice)
        not_saved = gettext("Not saved. {advice}").format(advice=advice)
        return refuse(request, not_saved if request.method == "POST" else advice, 500)
    if request.method != "POST":  # Any POST that redirected here was saved, so do not say "not saved".
        return refuse(
            request, gettext("Something went wrong on the server, and this could not be shown. Try again."), 500
        )
    return refuse(request, gettext("Something went wrong on the server, and this was not saved. Try again."), 500)
