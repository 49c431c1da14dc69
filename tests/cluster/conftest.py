from contextlib import ExitStack

import pytest

from tests.cluster.services import Redis
from tests.programs import need
from tests.server import Server

SECRET_KEY = "a key that every process of one test shares, and long enough to be safe"


@pytest.fixture
def redis():
    need("redis-server")
    with Redis() as service:
        yield service


@pytest.fixture
def shared(postgres, redis):
    """The variables of a public site."""
    return {
        "DATABASE_URL": postgres.new_database(),
        "REDIS_URL": redis.url,
        "GOFISH_SECRET_KEY": SECRET_KEY,
    }


@pytest.fixture
def start(tmp_path):
    """Starts processes together, in one data folder. A traceback from any fails the test."""
    servers = []

    def start_servers(count, **variables):
        new = [Server(tmp_path / "site", **variables).launch() for _ in range(count)]
        for server in new:
            servers.append(server)
            stack.callback(server.kill)
        return [server.wait_until_ready() for server in new]

    with ExitStack() as stack:
        yield start_servers
    for server in servers:
        assert "Traceback" not in server.log, server.log
