import httpx
import pytest

from tests.hosting.services import Redis
from tests.server import Server


@pytest.mark.needs_programs
def test_requests_share_their_connections_to_redis(tmp_path):
    with (
        Redis(tmp_path) as redis,
        Server(tmp_path, {"REDIS_URL": redis.url}) as server,
        httpx.Client(base_url=server.url, trust_env=False) as http,
    ):
        before = redis.ask("INFO")["total_connections_received"]
        assert all(http.get("/healthz").is_success for _ in range(30))
        assert redis.ask("INFO")["total_connections_received"] - before <= 2  # One of them asked this question.

        redis.kill()
        redis.start()
        assert http.get("/healthz").is_success
