"""What deploy/nginx.conf listens on, and what it writes down."""

import socket
from types import SimpleNamespace

import pytest

from tests.cluster.services import Nginx, free_port, wait_until
from tests.cluster.visitors import Visitor
from tests.programs import need

SECRET = "hushhush"
LOGGED_AS = {
    "/": "/",
    "/healthz": "/healthz",
    f"/t/{SECRET}/": "/t/...",
    f"/t/{SECRET}/socket/": "/t/.../socket/",
    f"/t/{SECRET}/games/1/record/": "/t/...",
    f"//t/{SECRET}).": "/t/...",
    f"/family/{SECRET}/": "/family/...",
    f"/family/{SECRET}/play/": "/family/.../play/",
    f"/account/login/?next=/t/{SECRET}/": "/account/...",
    f"/{SECRET}/": "/...",
    "/FKRT": "/...",
}


def before_dead_processes(**options):
    need("nginx")
    return Nginx(**options).in_front_of(*(SimpleNamespace(port=free_port()) for _ in "ab"))


def test_the_log_names_the_fault_and_the_process_but_no_invitation():
    with before_dead_processes() as nginx:
        visitor = Visitor(nginx.url, certificate=nginx.certificate)
        for path in LOGGED_AS:
            visitor.get(path, headers={"Referer": f"{nginx.url}/t/{SECRET}/"})
        wait_until(lambda: len(nginx.log.splitlines()) >= len(LOGGED_AS))
        lines = nginx.log.splitlines()
    assert [line.split()[1:4] for line in lines] == [
        ["502", "GET", page] for page in LOGGED_AS.values()
    ]
    assert 'process="127.0.0.1:' in lines[0]
    assert not [line for line in lines if SECRET in line]


@pytest.mark.slow
def test_it_answers_over_ipv6():
    try:
        socket.create_server(("::1", 0), family=socket.AF_INET6).close()
    except OSError:
        pytest.skip("this machine has no IPv6 loopback")
    with before_dead_processes(ipv6=True) as nginx:
        secure = Visitor(f"https://[::1]:{nginx.port}", certificate=nginx.certificate)
        assert secure.get("/").status == 502
        plain = Visitor(f"http://[::1]:{nginx.plain_port}")
        assert plain.get("/", allow_redirects=False).status == 301
