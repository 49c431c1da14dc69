"""What the health check and a password's hashing keep from everybody else."""

import pytest
from django.contrib.auth import hashers
from django.db import OperationalError, connection
from django.test.utils import CaptureQueriesContext

from games.tables.storage import store
from gofish_site import health
from gofish_site import settings as real_settings
from gofish_site.backends import passwords
from tests.accounts.members import NEW_PASSWORD, PASSWORD, Member


def inserts_of_health_check(client):
    with CaptureQueriesContext(connection) as queries:
        assert client.get("/healthz").status_code == 200
    return sum(query["sql"].startswith("INSERT") for query in queries)


@pytest.mark.django_db
def test_the_health_check_commits_now_and_then_and_after_any_failure(client, monkeypatch):
    def fail(*table):
        raise OperationalError("disk full")

    health.write_test.make_due()
    assert [inserts_of_health_check(client) for _ in range(3)] == [1, 0, 0]
    monkeypatch.setattr(store, "load", fail)
    assert client.get("/t/anything/").status_code == 503
    assert [inserts_of_health_check(client) for _ in range(2)] == [1, 0]
    monkeypatch.setattr(health, "monotonic", lambda: health.write_test.due_at)
    assert inserts_of_health_check(client) == 1


@pytest.mark.django_db(transaction=True)
def test_no_password_is_hashed_with_a_connection_or_a_transaction_in_hand(settings, monkeypatch):
    def pbkdf2(*secrets, **options):
        pooled = connection.vendor == "postgresql"
        held.append(connection.in_atomic_block or (pooled and connection.connection is not None))
        return real_pbkdf2(*secrets, **options)

    held, real_pbkdf2 = [], hashers.pbkdf2
    settings.PASSWORD_HASHERS = real_settings.PASSWORD_HASHERS
    monkeypatch.setattr(passwords.ConsiderateHasher, "iterations", 1)
    monkeypatch.setattr(hashers, "pbkdf2", pbkdf2)
    code = Member().sign_up().code
    member = Member().sign_in().get("/account/password/")
    new = {"password1": NEW_PASSWORD, "password2": NEW_PASSWORD}
    member.post(member.url, password=PASSWORD, **new)
    assert Member().recover(code).signed_in
    assert held == [False] * 5


def test_a_password_stored_by_django_s_own_hasher_still_opens(settings):
    settings.PASSWORD_HASHERS = real_settings.PASSWORD_HASHERS
    stored = hashers.PBKDF2PasswordHasher().encode(PASSWORD, "salt", 1)
    assert passwords.ConsiderateHasher().verify(PASSWORD, stored)
    assert isinstance(hashers.identify_hasher(stored), passwords.ConsiderateHasher)
