"""The pooled handler answers as Django's own does. These tests pin the undocumented methods that it calls."""

import asyncio
import threading
from io import BytesIO
from itertools import repeat

import pytest
from asgiref.testing import ApplicationCommunicator
from django.http import FileResponse, HttpResponse, StreamingHttpResponse
from django.urls import path

from games.models import Device
from werewolf.server.handler import THREADS, PooledHandler

pytestmark = [pytest.mark.urls(__name__), pytest.mark.django_db(transaction=True), pytest.mark.filterwarnings("error")]
views = []
urlpatterns = [path("", lambda request: views[-1](request))]


async def ask(view, handler=None, body=b""):
    views[:] = [view]
    scope = {"type": "http", "method": "GET", "path": "/", "headers": [(b"host", b"testserver")]}
    client = ApplicationCommunicator(handler or PooledHandler(), scope)
    await client.send_input({"type": "http.request", "body": body})
    return client


async def answer_to(client):
    start, content, has_more = await client.receive_output(30), b"", True
    while has_more:
        message = await client.receive_output(30)
        content, has_more = content + message.get("body", b""), message.get("more_body")
    await client.wait(30)
    assert start["status"] == 200
    return dict(start["headers"]), content


async def test_requests_share_a_few_threads():
    handler, threads = PooledHandler(), set()

    def echo(request):
        threads.add(threading.current_thread())
        return HttpResponse(request.body)

    for _ in range(3 * THREADS):
        assert (await answer_to(await ask(echo, handler, b"tap")))[1] == b"tap"
    assert len(threads) <= THREADS


async def test_a_file_arrives_whole_and_is_closed_afterwards():
    sound = bytes(range(256)) * 1000
    file = BytesIO(sound)

    headers, content = await answer_to(await ask(lambda request: FileResponse(file, filename="dawn.mp3")))

    assert (content, headers[b"Content-Length"], headers[b"Content-Type"]) == (sound, b"256000", b"audio/mpeg")
    assert file.closed


async def test_a_stream_is_sent_as_it_is_made():
    first_has_arrived = threading.Event()

    def pieces():
        yield b"first"
        yield b"second" if first_has_arrived.wait(30) else b"held back"

    client = await ask(lambda request: StreamingHttpResponse(pieces()))
    await client.receive_output(60)
    assert (await client.receive_output(60))["body"] == b"first"
    first_has_arrived.set()
    assert (await client.receive_output(30))["body"] == b"second"
    await client.wait(30)


async def test_a_stream_may_be_asynchronous():
    async def pieces():
        yield b"a"
        yield b"b"

    assert (await answer_to(await ask(lambda request: StreamingHttpResponse(pieces()))))[1] == b"ab"


async def test_a_stream_may_read_the_database_as_it_goes():
    await Device.objects.abulk_create(Device(cookie_hash=name, name=name) for name in "abc")
    names = Device.objects.order_by("name").values_list("name", flat=True)

    _, content = await answer_to(await ask(lambda request: StreamingHttpResponse(names.iterator(chunk_size=1))))

    assert content == b"abc"


async def test_a_stream_is_closed_when_the_client_leaves():
    closed = threading.Event()

    def endless():
        try:
            yield from repeat(b"more")
        finally:
            closed.set()

    client = await ask(lambda request: StreamingHttpResponse(endless()))
    await client.receive_output(30)
    await client.receive_output(30)
    await client.send_input({"type": "http.disconnect"})
    await asyncio.wait_for(client.future, 30)
    assert closed.is_set()


async def test_a_broken_stream_does_not_look_complete():
    def broken():
        yield b"half"
        raise OSError("The disk failed")

    client = await ask(lambda request: StreamingHttpResponse(broken()))
    with pytest.raises(OSError, match="disk"):
        await asyncio.wait_for(client.future, 30)
    sent = [client.output_queue.get_nowait() for _message in range(client.output_queue.qsize())]
    assert [message["more_body"] for message in sent[1:]] == [True]
