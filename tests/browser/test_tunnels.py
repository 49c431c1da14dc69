"""A real https proxy on loopback, standing in for each kind of tunnel."""

from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from tests.browser.screens import Screen
from tests.cluster.services import Nginx
from tests.programs import need

pytestmark = pytest.mark.slow

KEEPS_HOST = "proxy_set_header Host $http_host;"
SAYS_HTTPS = "proxy_set_header X-Forwarded-Proto $scheme;"
SAYS_HOST = "proxy_set_header X-Forwarded-Host $http_host;"
REWRITES_ORIGIN = "proxy_set_header Origin http://$proxy_host;"


def tunnel_to(server, headers):
    need("nginx")
    nginx = Nginx().in_front_of(server, server)
    path = nginx.folder / "nginx.conf"
    assert KEEPS_HOST in path.read_text()
    path.write_text(path.read_text().replace(SAYS_HTTPS, "").replace(KEEPS_HOST, headers))
    return nginx


def visitor(browser, tunnel):
    return Screen(browser, SimpleNamespace(url=tunnel.url), ignore_https_errors=True)


@pytest.mark.parametrize(
    "headers",
    [
        KEEPS_HOST + SAYS_HTTPS,
        KEEPS_HOST,
        SAYS_HOST + SAYS_HTTPS,
        SAYS_HOST + SAYS_HTTPS + REWRITES_ORIGIN,
    ],
    ids=["keeps-host", "says-nothing", "rewrites-host", "rewrites-origin"],
)
def test_forms_links_and_sockets_work_through_a_tunnel(browser, server, headers):
    with tunnel_to(server, headers) as tunnel:
        host = visitor(browser, tunnel).open("/friends/")
        frames = []
        host.page.on(
            "websocket", lambda socket: socket.on("framereceived", lambda f: frames.append(f))
        )
        host.page.locator("#new-table button.sun").click()
        expect(host.page.locator("#invite-link")).to_be_attached()
        assert host.page.input_value("#invite-link") == host.page.url
        assert host.page.url.startswith(f"{tunnel.url}/t/")
        host.page.locator("#start button").click()
        host.at_table().move()
        assert frames
        assert host.errors == []
        host.context.close()


def test_a_tunnel_that_hides_the_address_is_told_of_the_setting(browser, server):
    with tunnel_to(server, "") as tunnel:
        person = visitor(browser, tunnel).open().tap("Play")
        expect(person.page.locator("main")).to_contain_text("GOFISH_PUBLIC_URL")
        assert f"A form from '{tunnel.url}' was refused" in server.log
        person.context.close()
