"""Headers that every page carries."""

from django.http import HttpRequest, HttpResponseBase

from games.common.addresses import View


def content_security_policy(request: HttpRequest) -> str:
    # Older WebKit does not count a socket to the page's own host as 'self'.
    socket = f"{'wss' if request.is_secure() else 'ws'}://{request.get_host()}"
    return (
        f"default-src 'self'; img-src 'self' data:; media-src 'self' blob:; connect-src 'self' {socket}; "
        "object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    )


def page_headers(get_response: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponseBase:
        policy = content_security_policy(request)
        response = get_response(request)
        response.setdefault("Content-Security-Policy", policy)
        response.setdefault("X-Frame-Options", "DENY")
        # Pages hold secrets, and a phone's Back button must not bring one back.
        response.setdefault("Cache-Control", "no-store")
        return response

    return middleware
