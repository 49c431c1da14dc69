"""Households, accounts and cookies as version 0.2.0 stored them."""

from datetime import date, timedelta

import pytest
from django.contrib.auth import HASH_SESSION_KEY, SESSION_KEY
from django.utils import timezone

from games.players.models import Device, Player, User
from games.players.sessions import SessionStore
from tests.accounts.members import Member
from tests.migrating import as_of

pytestmark = pytest.mark.django_db(transaction=True)


def browser(**session):
    store, member = SessionStore(), Member()
    store.update(session)
    store.create()
    member.client.cookies["gofish_session"] = store.session_key
    return member


def test_every_old_cookie_opens_what_it_did_and_no_more():
    lately = timezone.localdate() - timedelta(3)
    with as_of(("players", "0002_households")) as old:
        home, shared = (old("players.Household").create().pk for _ in range(2))
        robin, wren = (old("players.User").create(username=n, password=n) for n in ("r", "w"))

        def player(name, **columns):
            made_up = {"adjective": "kind", "animal": "fox"}
            return old("players.Player").create(typed_name=name, **made_up, **columns).pk

        lone, other = player("Lone", seen_on=lately), player("Other")
        ann, ben = player("Ann", household_id=home), player("Ben", household_id=home)
        cy, _di = player("Cy", household_id=shared), player("Di", household_id=shared, user=robin)
        ed = player("Ed", user=wren)
        player("Blank", seen_on=date.min)

    assert Device.objects.count() == 3
    assert Device.objects.get(accesses__player=lone).seen_on == lately

    def proof(user):
        hashed = User.objects.get(pk=user.pk).get_session_auth_hash()
        return {SESSION_KEY: str(user.pk), HASH_SESSION_KEY: hashed}

    stale = proof(robin) | {HASH_SESSION_KEY: "of an earlier password"}
    cases = [
        ({"player": lone}, "Lone", ["Lone"]),
        ({"player": other, "household": None}, "Other", ["Other"]),
        ({"player": ben, "household": home}, "Ben", ["Ann", "Ben"]),
        ({"player": ann, "household": None}, "Ann", ["Ann", "Ben"]),
        ({"player": 999, "household": home}, "Ann", ["Ann", "Ben"]),
        ({"player": cy, "household": shared, **proof(robin)}, "Cy", ["Cy", "Di"]),
        ({"player": 999, **proof(wren)}, "Ed", ["Ed"]),
        ({"player": cy, "household": shared, **stale}, None, []),
        ({"player": ed}, None, []),
        ({"player": 999}, None, []),
    ]
    for session, present, names in cases:
        member = browser(**session)
        # After an upgrade a socket comes back before any page does.
        found = Player.objects.filter(pk=member.viewer.player_id).first()
        assert (found and found.name) == present, session
        assert list(member.faces) == names, session
        assert len(member.viewer.players) == len(names), session
    assert Device.objects.count() == 5
    assert "password was changed" in browser(player=cy, **stale).get("/me/").text

    unseen = browser(player=lone)
    phone = Member().use_key(browser(player=lone).new_key())
    phone.remove_other_device()
    assert (unseen.faces, list(phone.faces)) == ({}, ["Lone"])
