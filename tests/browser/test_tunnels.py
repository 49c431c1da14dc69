"""A real https proxy on loopback, standing in for each kind of tunnel."""

import time
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from tests.browser.screens import Screen, play_together
from tests.cluster.services import Nginx
from tests.programs import need
from tests.wheel import installed_server

KEEPS_HOST = "proxy_set_header Host $http_host;"
SAYS_HTTPS = "proxy_set_header X-Forwarded-Proto $scheme;"
SAYS_HOST = "proxy_set_header X-Forwarded-Host $http_host;"
REWRITES_ORIGIN = "proxy_set_header Origin http://$proxy_host;"
NO_REFERRER = "add_header Referrer-Policy no-referrer always;"
SLEEPS = "if (-f asleep) { return 404; }"


def tunnel_to(server, headers):
    need("nginx")
    nginx = Nginx().in_front_of(server, server)
    path = nginx.folder / "nginx.conf"
    assert KEEPS_HOST in path.read_text()
    path.write_text(path.read_text().replace(SAYS_HTTPS, "").replace(KEEPS_HOST, headers))
    return nginx


def visitor(browser, tunnel):
    return Screen(browser, SimpleNamespace(url=tunnel.url), ignore_https_errors=True)


@pytest.mark.slow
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


@pytest.mark.slow
def test_a_tunnel_that_hides_the_address_is_told_of_the_setting(browser, server):
    with tunnel_to(server, "") as tunnel:
        person = visitor(browser, tunnel).open().tap("Play")
        expect(person.page.locator("main")).to_contain_text("GOFISH_PUBLIC_URL")
        assert f"A form from '{tunnel.url}' was refused" in server.log
        person.context.close()


def test_a_proxy_that_forbids_referrers_breaks_no_form_and_cookies_are_secure(browser, server):
    with tunnel_to(server, KEEPS_HOST + SAYS_HTTPS + NO_REFERRER) as tunnel:
        person = visitor(browser, tunnel).open().tap("Play")
        expect(person.page.locator("#table")).to_be_visible(timeout=10_000)
        secure = {cookie["name"]: cookie["secure"] for cookie in person.context.cookies()}
        assert secure["gofish_session"]
        assert all(secure.values())
        person.context.close()


@pytest.mark.slow
def test_a_wheel_serves_a_whole_game_through_a_tunnel_that_goes_away_for_a_minute(
    browser, tmp_path
):
    headers = KEEPS_HOST + SAYS_HTTPS + SLEEPS
    with installed_server(tmp_path) as server, tunnel_to(server, headers) as tunnel:
        host, guest = people = [visitor(browser, tunnel) for _ in range(2)]
        host.open("/friends/").choose(players=2).page.locator("#new-table button.sun").click()
        guest.open(host.page.input_value("#invite-link")).page.locator("#sit button.sun").click()
        expect(host.page.locator("[data-seat] [data-name]")).to_have_count(2)
        host.page.locator("#start button").click()
        for person in people:
            person.at_table().page.evaluate("window.samePage = true")
        play_together(people, until=lambda: host.version > 20)

        (tunnel.folder / "asleep").touch()
        tunnel.stop()
        tunnel.start()
        time.sleep(60)
        for person in people:
            expect(person.page.locator("#reconnecting")).to_be_visible()
        (tunnel.folder / "asleep").unlink()

        play_together(people, until=lambda: host.phase == guest.phase == "over", seconds=180)
        for person in people:
            assert person.page.evaluate("window.samePage")
            person.context.close()
        assert server.log == ""
