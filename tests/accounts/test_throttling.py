from datetime import timedelta

import pytest
from django.core.cache import cache
from django.test import RequestFactory

from gofish_site.accounts import throttling
from tests.accounts.members import NEW_PASSWORD, PASSWORD, Member


@pytest.fixture(autouse=True)
def _low_limits(monkeypatch):
    monkeypatch.setattr(throttling, "MOST_FOR_AN_ACCOUNT", 2)
    monkeypatch.setattr(throttling, "MOST_FOR_AN_ADDRESS", 4)


def at(number):
    person = Member()
    person.client.defaults["REMOTE_ADDR"] = f"192.0.2.{number}"
    return person


@pytest.mark.parametrize("username", ["robin", "nobody"])
def test_an_account_waits_after_too_many_wrong_passwords_from_anywhere(clock, username):
    Member().sign_up()
    assert at(1).sign_in(username, "wrong").status == 400
    assert at(2).sign_in(username.upper(), "wrong").status == 400
    clock.shift(timedelta(minutes=5))
    refused = at(3).sign_in(username)
    assert (refused.status, refused.response["Retry-After"]) == (429, "600")
    assert "try again in 10 minutes" in refused.text
    clock.shift(timedelta(minutes=10))
    assert at(3).sign_in(username).signed_in == (username == "robin")


def test_an_address_waits_after_too_many_wrong_tries_of_either_kind():
    code = Member().sign_up().code
    for name in ("ash", "oak"):
        assert at(1).sign_in(name).status == at(1).recover("WRONG", name).status == 400
    for _ in range(3):
        assert at(1).sign_in().status == at(1).recover(code).status == 429
    assert at(2).sign_in().signed_in


def test_right_passwords_are_not_counted_and_clear_only_their_own_account():
    Member().sign_up()
    for _ in range(3):
        assert at(1).sign_in(password="wrong").status == 400
        assert at(1).sign_in().signed_in
    assert at(1).sign_in(password="wrong").status == 400
    assert at(1).sign_in().status == 429


def test_recovery_codes_have_a_limit_of_their_own():
    code = Member().sign_up().code
    assert [at(n).recover(each).status for n, each in enumerate(["A", "B", code])] == [
        400,
        400,
        429,
    ]
    assert at(4).sign_in().signed_in


def test_a_recovery_gets_past_a_forgotten_passwords_limit_and_lifts_it():
    code = Member().sign_up().code
    assert [at(1).sign_in(password="wrong").status for _ in range(3)] == [400, 400, 429]
    assert at(1).recover(code).signed_in
    assert at(1).sign_in(password=NEW_PASSWORD).signed_in


def test_guessing_from_a_signed_in_browser_is_limited_too():
    robin = Member().sign_up()
    tries = [robin.erase(password=each).status for each in ("wrong", "wrong", PASSWORD)]
    assert tries == [400, 400, 429]
    assert robin.signed_in


def test_guesses_still_being_checked_count():
    request, under_way = RequestFactory().post("/"), []

    def check():
        under_way.append(1)
        return throttling.guess(request, "password", "robin", check)

    with pytest.raises(throttling.TooManyGuessesError):
        throttling.guess(request, "password", "robin", check)
    assert len(under_way) == 2


def test_a_guess_still_counts_if_the_cache_is_lost_while_it_is_counted(monkeypatch):
    request, increase = RequestFactory().post("/"), cache.incr

    def after_losing_the_count(key, amount):
        cache.delete(key)
        return increase(key, amount)

    with monkeypatch.context() as outage:
        outage.setattr(cache, "incr", after_losing_the_count)
        assert throttling.guess(request, "password", "robin", lambda: None) is None
    assert throttling.guess(request, "password", "robin", lambda: None) is None
    with pytest.raises(throttling.TooManyGuessesError):
        throttling.guess(request, "password", "robin", lambda: None)
