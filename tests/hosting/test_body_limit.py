import socket

import pytest
from django.conf import settings

LIMIT = settings.MAX_REQUEST_BODY_BYTES


@pytest.mark.parametrize("chunked", [False, True])
@pytest.mark.parametrize(("size", "status"), [(LIMIT, 403), (LIMIT + 1, 413), (20 * LIMIT, 413)])
def test_a_body_reaches_django_only_up_to_the_limit(size, status, chunked, http, server):
    body = bytes(size)
    response = http.post("/language/", content=iter([body]) if chunked else body)
    assert response.status_code == status  # 403 is Django's answer to a form with no CSRF token.
    assert ("larger than 1 MB" in response.text) == (status == 413)
    assert http.get("/healthz").text == "ok\n"
    assert "Traceback" not in server.log


@pytest.mark.parametrize(
    "start",
    [
        b"Content-Length: 5000000000\r\n\r\n",
        b"Content-Length: 5000000000\r\nExpect: 100-continue\r\n\r\n",
        b"Transfer-Encoding: chunked\r\n\r\n%x\r\n%b" % (100 * LIMIT, bytes(LIMIT + 1)),
    ],
    ids=["declared", "expecting", "chunked"],
)
def test_the_refusal_does_not_wait_for_the_rest_of_the_body(start, server):
    with socket.create_connection(("127.0.0.1", server.port), timeout=30) as connection:
        connection.sendall(b"POST /language/ HTTP/1.1\r\nHost: 127.0.0.1\r\n" + start)
        answer = connection.recv(4096)
    assert answer.startswith(b"HTTP/1.1 413 ")
    assert b"100 Continue" not in answer
