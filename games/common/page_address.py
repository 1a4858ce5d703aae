"""The address at which the page that a reader is looking at can be opened again."""

from django.http import HttpRequest
from django.utils.http import url_has_allowed_host_and_scheme


def of(request: HttpRequest) -> str:
    """A panel counts as the page that fetched it, and the answer to a POST as the page of its form."""
    if "HX-Request" in request.headers:
        return _if_ours(request, "HX-Current-URL")
    return page_of_the_form(request) or request.get_full_path()


def page_of_the_form(request: HttpRequest) -> str:
    """The page from which a POST was sent, if it is one of this server's."""
    return _if_ours(request, "Referer") if request.method == "POST" else ""


def _if_ours(request: HttpRequest, header: str) -> str:
    url = request.headers.get(header, "")
    return url if url_has_allowed_host_and_scheme(url, request.headers.get("Host")) else ""
