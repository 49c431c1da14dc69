import logging
import re
import subprocess

import pytest
from django.conf import settings

from gofish_site.serving.logs import DiscreetFormatter, RepetitionFilter
from tests.cluster.visitors import Visitor
from tests.people import Person
from tests.server import MANAGE, Server, environment_for

PUBLIC_URL = "https://fish.example.org"


@pytest.mark.django_db
def test_every_page_has_the_strict_policy_and_needs_no_exception_to_it():
    person = Person().host()
    lobby, table = person.url, person.play_computer().url
    waiting = ["/", lobby, table, f"{table}menu/", "/no/such/page/", "/AAAA", f"{table}act/"]
    seen = set()
    while waiting:
        url = waiting.pop()
        # One day of the Daily Deal stands for all.
        if (kind := re.sub(r"\d", "", url)) in seen:
            continue
        seen.add(kind)
        policy = person.get(url).response["Content-Security-Policy"]
        assert "default-src 'self'" in policy, url
        assert not any(loophole in policy for loophole in ("unsafe", "*", "data:", "http")), url
        inline = "style, [style], script:not([src]):not([type='application/json'])"
        assert not person.page.select(inline), url
        tags = person.page.find_all()
        assert not [name for tag in tags for name in tag.attrs if name.startswith("on")], url
        links = person.page.select("a[href^='/']:not([download])")
        waiting += [link["href"].partition("?")[0] for link in links]
    assert len(seen) > 15


def test_djangos_deployment_check_is_clean_with_an_https_address(tmp_path):
    done = subprocess.run(
        [*MANAGE, "check", "--deploy", "--fail-level", "WARNING"],
        env=environment_for(tmp_path, GOFISH_PUBLIC_URL=PUBLIC_URL),
        capture_output=True,
        text=True,
    )
    assert (done.returncode, done.stderr) == (0, "")


def test_an_https_address_works_behind_a_tunnel_that_sends_no_headers(tmp_path):
    with Server(tmp_path, GOFISH_PUBLIC_URL=PUBLIC_URL) as server:
        visitor = Visitor(server.url)
        assert visitor.get("/healthz", allow_redirects=False).status == 200
        assert visitor.get("/", headers={"Host": "elsewhere.example"}).status == 400
        visitor.get("/friends/", allow_redirects=False)
        [cookie] = visitor.http.cookies
        assert cookie.secure
        # The browser's side of the tunnel is https, so it does send its cookies.
        visitor.http.headers.update(Origin=PUBLIC_URL, Cookie=f"{cookie.name}={cookie.value}")
        assert visitor.submit("form#new-table").status == 200
        assert PUBLIC_URL + visitor.path in visitor.get(f"{visitor.path}invite/").response.text
        assert len(server.log.splitlines()) == 1


def record(name, message, error=None):
    details = error and (type(error), error, None)
    return logging.LogRecord(name, logging.ERROR, __file__, 1, message, (), details)


@pytest.mark.django_db
def test_a_log_line_keeps_no_cookie_token_or_card():
    person = Person().play_computer()
    cookie = person.client.cookies[settings.SESSION_COOKIE_NAME].value
    error = ValueError(f"Failing row contains ({person.token}, {cookie}, {' '.join(person.hand)})")
    line = DiscreetFormatter().format(record("django.request", f"Error: {person.url[:-3]}", error))
    assert line == f"Error: /t/...\nValueError: Failing row contains (..., ...,{' ...' * 7})"


def test_only_the_lines_of_an_outage_are_thinned_out():
    keep = RepetitionFilter().filter
    assert [keep(record("games.tables.live.broadcast", "failed")) for _ in range(2)] == [
        True,
        False,
    ]
    assert [keep(record("django.request", "failed")) for _ in range(2)] == [True, True]


def test_a_log_line_keeps_no_part_of_a_familys_address():
    line = DiscreetFormatter().format(
        record("django.request", "Error: /family/abcdefgh234567/play/")
    )
    assert line == "Error: /family/.../play/"
