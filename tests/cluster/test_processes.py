"""Several processes make one site."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from urllib.parse import urlsplit

import pytest
from redis import Redis
from websockets.exceptions import InvalidStatus

from games.players import limits
from tests.cluster.playing import LiveTables, assert_stored_as_shown
from tests.cluster.services import Nginx, wait_until
from tests.cluster.visitors import Visitor, seat_together
from tests.programs import need

NEVER = 1000


@pytest.mark.slow
def test_processes_that_start_together_migrate_once_and_share_one_key(start, database):
    first, *others = start(3, **database)
    visitor = Visitor(first.url).play_computer()
    for server in others:
        assert visitor.move_to(server).get(visitor.table).follow().take_turn()
        assert server.log == ""
    visitor.hang_up()


def test_people_on_different_processes_finish_a_game_by_broadcasts_alone(start, shared, redis):
    servers = start(2, **shared)
    table = seat_together(*(Visitor(server.url, heartbeat=NEVER) for server in servers * 2))
    with LiveTables(table):
        pass
    assert_stored_as_shown(servers[0], table)
    assert [server.log for server in servers] == ["", ""]
    with Redis.from_url(redis.url) as client:
        # Each process keeps one channel of its own, and none for a table or a socket.
        wait_until(lambda: len(client.pubsub_channels()) == len(servers), seconds=10)
        assert client.pubsub_channels("*__group__*") == []


@pytest.mark.slow
def test_presence_and_limits_agree_across_processes(start, shared):
    first, second = servers = start(2, **shared)
    host, guest = seat_together(*(Visitor(server.url, heartbeat=NEVER) for server in servers))

    def host_sees_away(seats):
        host.keep_in_touch()
        return host.notices["away"] == seats

    wait_until(lambda: host_sees_away([]))
    guest.hang_up()
    wait_until(lambda: host_sees_away([1]), seconds=10)
    guest.keep_in_touch()
    wait_until(lambda: host_sees_away([]), seconds=10)

    with ExitStack() as stack:
        for _ in range(limits.SOCKETS.most - 1):
            stack.enter_context(host.open_socket())
        with pytest.raises(InvalidStatus, match="429"):
            host.move_to(second).open_socket()

    for number in range(limits.WRONG_CODES.most):
        assert guest.http.head(f"{servers[number % 2].url}/AAAA").status_code == 404
    assert Visitor(first.url).get("/AAAA").status == Visitor(second.url).get("/AAAA").status == 429
    host.hang_up()
    guest.hang_up()


@pytest.mark.slow
def test_the_shipped_nginx_file_carries_a_game_over_https_past_a_dead_process(start, shared):
    need("nginx")
    nginx = Nginx()
    public = {"GOFISH_PUBLIC_URL": nginx.url, "GOFISH_TRUSTED_PROXIES": "127.0.0.1"}
    first, second = start(2, **shared | public)
    with nginx.in_front_of(first, second):
        table = seat_together(*(Visitor(nginx.url, certificate=nginx.certificate) for _ in "abc"))
        host = table[0]
        assert all(visitor.socket for visitor in table)
        assert all(cookie.secure for cookie in host.http.cookies)
        assert "max-age" in host.response.headers["Strict-Transport-Security"]
        assert host.http.get(f"http://127.0.0.1:{nginx.plain_port}/new/").url == f"{nginx.url}/new/"
        assert host.post("/new/", {"padding": "x" * 70_000}).status_code == 413

        host.get("/AAAA", headers={"X-Forwarded-For": "192.0.2.1"})
        counted = "from games.players.limits import *; print(WRONG_CODES.count('127.0.0.1'))"
        assert first.run(counted) == "2"

        with LiveTables(table) as live:
            live.wait_for_moves()
            first.kill()
            live.wait_for_moves()
        assert_stored_as_shown(second, table)
        assert host.table not in nginx.log


@pytest.mark.slow
def test_the_daily_deal_is_one_deal_and_one_leaderboard_across_processes(start, shared):
    servers = start(2, **shared)
    pair = [Visitor(server.url).get("/daily/") for server in servers]
    taps = [(visitor, server) for visitor in pair for server in servers]

    def tap(visitor, server):
        fields = {"csrfmiddlewaretoken": visitor.http.cookies["gofish_csrf"]}
        return visitor.http.post(f"{server.url}/daily/start/", fields, headers={"Origin": None})

    # The day's first visitors each tap twice, and each tap reaches a different process.
    with ThreadPoolExecutor(len(taps)) as threads:
        tables = [urlsplit(each.url).path for each in threads.map(tap, *zip(*taps, strict=True))]
    assert tables[0] == tables[1] != tables[2] == tables[3]

    first, second = pair[0].get(tables[0]).follow(), pair[1].get(tables[2]).follow()
    assert first.screen.hand == second.screen.hand
    for visitor in pair:
        visitor.finish().hang_up()
    pages = [first.move_to(servers[1]).get("/daily/").page, second.get("/daily/").page]
    assert [page.select_one("[data-finishers]")["data-finishers"] for page in pages] == ["2", "2"]
    assert len({page.select_one("[data-counted-books]").text for page in pages}) == 1
