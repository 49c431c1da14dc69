import sys

import pytest
import requests

from tests.server import ROOT, Server
from tests.site.serving.streamer import PIECE, PIECES

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def get(tmp_path_factory):
    server = Server(
        tmp_path_factory.mktemp("site"),
        command=(sys.executable, "-m", "tests.site.serving.streamer"),
        PYTHONPATH=str(ROOT),
        DJANGO_SETTINGS_MODULE="gofish_site.settings",
    )
    with server, requests.Session() as http:
        http.trust_env = False
        yield lambda path, **options: http.get(server.url + path, timeout=20, **options)


def test_a_long_reply_is_made_no_faster_than_it_is_read(get):
    unread = get("/long", stream=True)
    assert 0 < int(get("/made").text) < PIECES / 2
    assert sum(map(len, unread.iter_content(len(PIECE)))) == PIECES * len(PIECE) + 4


def test_a_reply_that_fails_half_way_is_seen_to_fail_every_time(get):
    for _ in range(2):
        with pytest.raises(requests.exceptions.ChunkedEncodingError):
            get("/broken")
