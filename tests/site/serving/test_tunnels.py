"""An https tunnel in front of a site that has no GOFISH_PUBLIC_URL."""

import asyncio
import re

import pytest

from games.tables.sockets.base import is_same_site
from gofish_site.serving.tunnels import through_tunnels
from tests.people import Person

OUTSIDE, INSIDE = "fish.example.org", "127.0.0.1:8000"
ORIGIN = f"https://{OUTSIDE}"
REWRITTEN = {"host": INSIDE, "x_forwarded_host": OUTSIDE, "x_forwarded_proto": "https"}


def arrived(kind="http", **headers):
    """The scope that the site gets, of a request that came with these headers."""
    scopes = []

    async def site(scope, receive, send):
        scopes.append(scope)

    sent = [(name.replace("_", "-").encode(), value.encode()) for name, value in headers.items()]
    asyncio.run(through_tunnels(site)({"type": kind, "scheme": "http", "headers": sent}, 0, 0))
    return scopes[0]


def address(**headers):
    scope = arrived(**headers)
    [host] = (value.decode() for name, value in scope["headers"] if name == b"host")
    return f"{scope['scheme']}://{host}"


@pytest.mark.parametrize(
    "headers",
    [
        {"host": OUTSIDE, "x_forwarded_proto": "https"},
        {"host": f"{OUTSIDE}:443", "x_forwarded_proto": "https, http"},
        {"host": OUTSIDE, "origin": ORIGIN},
        {"host": OUTSIDE, "origin": ORIGIN, "x_forwarded_proto": "http"},
        {"host": OUTSIDE, "referer": f"{ORIGIN}/friends/"},
        {"host": OUTSIDE, "sec_fetch_site": "none"},
        REWRITTEN,
        {"host": INSIDE, "forwarded": f'for=192.0.2.1;Host="{OUTSIDE}";proto=https, host=inner'},
    ],
)
def test_the_browsers_address_is_found_behind_a_tunnel(headers):
    assert address(**headers) == ORIGIN


@pytest.mark.parametrize(
    "headers",
    [
        {"host": INSIDE, "sec_fetch_site": "none"},
        {"host": "localhost:8000", "sec_fetch_site": "cross-site", "referer": f"{ORIGIN}/"},
        {"host": "192.168.1.5:8000", "origin": ORIGIN},
        {"host": "pond.local", "origin": "http://pond.local", "sec_fetch_site": "same-origin"},
        {"host": INSIDE, "x_forwarded_host": "not a <host>"},
    ],
)
def test_plain_http_is_left_as_it_is(headers):
    assert address(**headers) == f"http://{headers['host']}"


def test_a_public_address_is_never_overruled_by_a_header(settings):
    settings.PUBLIC_URL = "https://pond.example.org"
    assert address(**REWRITTEN) == f"http://{INSIDE}"


@pytest.mark.parametrize(
    ("origin", "admitted"),
    [(ORIGIN, True), (f"http://{INSIDE}", True), ("https://else.example", False), ("null", False)],
)
def test_a_tunnel_lets_in_this_sites_sockets_alone(origin, admitted):
    assert is_same_site(arrived("websocket", origin=origin, **REWRITTEN)["headers"]) == admitted


@pytest.mark.django_db
@pytest.mark.parametrize("public_url", ["", "https://yesterday.example.org"])
def test_a_tunnel_that_hides_the_address_gets_the_setting_named(settings, caplog, public_url):
    settings.PUBLIC_URL = public_url
    person = Person().get("/")
    person.client.defaults["HTTP_ORIGIN"] = ORIGIN
    assert person.submit("form#new-game").status == 403
    assert "GOFISH_PUBLIC_URL" in person.text
    [line] = (record.getMessage() for record in caplog.records if "gofish_site" in record.name)
    assert re.search(f"{ORIGIN}.*GOFISH_PUBLIC_URL", line)
