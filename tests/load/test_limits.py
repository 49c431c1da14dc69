from dataclasses import replace
from ipaddress import ip_network

import pytest
import time_machine
from django.utils import timezone

from games.players import limits
from games.players.models import Player
from games.tables.models import Table
from games.tables.sockets.admissions import Admission, Caller, admit_all
from tests.accounts.members import Member
from tests.people import Person

pytestmark = pytest.mark.django_db

CLASS_SIZE = 35


@pytest.fixture
def lower(monkeypatch):
    return lambda name, most: monkeypatch.setattr(
        limits, name, replace(getattr(limits, name), most=most)
    )


def at(address):
    person = Person()
    person.client.defaults["REMOTE_ADDR"] = address
    return person


def assert_told_to_wait(person, seconds):
    assert person.status == 429
    assert seconds - 30 < int(person.response["Retry-After"]) <= seconds
    assert "Please try again in" in person.text


def code_of(host):
    return host.page.select_one("[data-code]")["data-code"]


@pytest.mark.slow
def test_a_class_behind_one_address_meets_no_limit():
    for number in range(CLASS_SIZE):
        pupil = Person()
        for _ in range(4):
            assert pupil.client.get("/AAAA").status_code == 404
        if number % 5 == 0:
            code = code_of(pupil.host(players=5))
        else:
            assert pupil.sit(f"/{code}").status == 200
        assert pupil.play_computer().status == 200
    assert Player.objects.count() == CLASS_SIZE


def test_after_too_many_wrong_codes_only_the_link_works_until_the_wait_is_over(lower):
    lower("WRONG_CODES", 3)
    host, guesser = Person().host(), at("192.0.2.1").get("/friends/")
    for _ in range(5):
        assert guesser.get(f"/{code_of(host)}").status == 200
    assert guesser.get("/AAAA").status == 404
    assert guesser.get("/friends/join/", code="AAAA").status == 404
    assert guesser.post("/friends/join/", code="AAAA").status == 404

    assert_told_to_wait(guesser.get(f"/{code_of(host)}"), 600)
    assert_told_to_wait(guesser.post("/friends/join/", code=code_of(host)), 600)
    assert guesser.get(host.url).status == guesser.get("/friends/join/").status == 200
    assert at("192.0.2.2").get(f"/{code_of(host)}").status == 200
    with time_machine.travel(timezone.now().timestamp() + 601):
        assert guesser.get(f"/{code_of(host)}").status == 200


def test_too_many_new_players_stop_only_newcomers_at_that_address(lower):
    lower("NEW_PLAYERS", 2)
    first = Person().play_computer()
    Person().host()
    assert_told_to_wait(Person().play_computer(), 600)
    assert_told_to_wait(Person().get("/settings/").post("/settings/", pace="slow"), 600)
    assert Player.objects.count() == Table.objects.count() == 2
    assert first.play_computer().status == at("192.0.2.2").play_computer().status == 200


def test_too_many_new_tables_leave_the_old_ones_playable(lower):
    lower("NEW_TABLES", 1)
    person = Person().play_computer()
    table = person.url
    assert_told_to_wait(person.play_computer(), 600)
    assert_told_to_wait(person.host(), 600)
    assert Table.objects.count() == 1
    assert person.get(table).move().version == 2


def test_every_way_of_making_a_table_counts_towards_the_limit(lower):
    lower("NEW_TABLES", 1)
    person = Person().get("/daily/").submit("form#daily-start")
    dealt = person.url
    assert person.post("/daily/start/").url == dealt
    for url in ("/new/", "/friends/", "/daily/2026-01-01/practise/"):
        assert_told_to_wait(person.post(url), 600)
    assert_told_to_wait(Person().get("/daily/").submit("form#daily-start"), 600)


def test_too_many_moves_change_nothing_and_stop_only_that_player(lower):
    lower("MOVES", 2)
    person = Person().play_computer().move().move()
    table = person.url
    assert_told_to_wait(person.move(), 60)
    assert person.get(table).version == 3
    assert person.client.get(f"{table}news/").status_code == 200
    assert Person().play_computer().move().version == 2


def test_a_browsers_players_share_its_moves_and_sockets(lower):
    lower("MOVES", 2)
    lower("SOCKETS", 1)
    tablet = Member().add("Ann").play_computer().move().move()
    assert_told_to_wait(tablet.add("Ben").play_computer().move(), 60)

    def admit_socket(name):
        token = tablet.switch_to(name).play_computer().token
        [found] = admit_all([Caller(token, tablet.cookies, "")])
        return type(found)

    assert admit_socket("Ann") is Admission
    assert admit_socket("Ben") is limits.LimitError


def test_a_script_is_refused_in_a_sentence_that_it_can_show(lower):
    lower("REACTIONS", 0)
    host = Person().host()
    response = host.client.post(
        f"{host.url}act/",
        {"do": "react"},
        headers={
            "Accept": "application/json",
            "X-CSRFToken": host.client.cookies["gofish_csrf"].value,
        },
    )
    assert (response.status_code, response["Retry-After"]) == (429, "30")
    assert response.json() == {"refusal": "That is plenty of cheering for now."}
    assert host.submit("form#start").phase == "ask"


def test_a_place_comes_free_when_given_up_or_left_unrenewed():
    places, start = limits.Places("test", 2), timezone.now().timestamp()
    first, second = places.take("me"), places.take("me")
    with pytest.raises(limits.LimitError):
        places.take("me")
    first.give_up()
    assert places.take("me") == first
    with time_machine.travel(start + limits.PLACE_KEPT - 10):
        limits.renew([first])
    with time_machine.travel(start + limits.PLACE_KEPT + 10):
        assert places.take("me") == second


@pytest.mark.parametrize(
    ("proxies", "peer", "forwarded", "address"),
    [
        ([], "127.0.0.1", "192.0.2.7", "127.0.0.1"),
        (["127.0.0.1"], "127.0.0.1", "192.0.2.7", "192.0.2.7"),
        (["127.0.0.1"], "198.51.100.1", "192.0.2.7", "198.51.100.1"),
        (["127.0.0.1"], "127.0.0.1", "203.0.113.9, 192.0.2.7", "192.0.2.7"),
        (["127.0.0.1", "10.0.0.0/8"], "127.0.0.1", "203.0.113.9,192.0.2.7,10.1.1.1", "192.0.2.7"),
        (["127.0.0.1"], "127.0.0.1", "192.0.2.7, nonsense", "127.0.0.1"),
        (["127.0.0.1"], "127.0.0.1", "", "127.0.0.1"),
        (["127.0.0.1"], "::ffff:127.0.0.1", "192.0.2.7", "192.0.2.7"),
        ([], "2001:db8:1:2:3:4:5:6", "", "2001:db8:1:2::/64"),
        ([], "", "192.0.2.7", "unknown"),
    ],
)
def test_only_a_configured_proxy_can_vouch_for_an_address(
    settings, rf, proxies, peer, forwarded, address
):
    settings.TRUSTED_PROXIES = list(map(ip_network, proxies))
    request = rf.get("/", REMOTE_ADDR=peer, headers={"X-Forwarded-For": forwarded})
    assert limits.client_address(request) == address


def test_a_socket_reports_its_spending_a_little_at_a_time_and_cannot_outrun_the_limit():
    rate, meter = limits.Rate("test", 900, 60, "Enough."), limits.Meter("me", lasting=True)
    for _ in range(903):
        meter.spend(rate)
    for _ in range(2):
        with pytest.raises(limits.LimitError):
            meter.spend(rate)


def test_asking_for_news_is_limited_even_without_a_cookie(lower):
    lower("LOOKS", 2)
    news = f"{Person().host().url}news/"
    assert [Person().client.get(news).status_code for _ in range(3)] == [200, 200, 429]
    assert at("192.0.2.2").client.get(news).status_code == 200
