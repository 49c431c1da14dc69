"""Which secret key a database belongs with. Under any other, every browser is a stranger."""

from contextlib import suppress
from datetime import UTC, datetime
from typing import Any

from django.conf import settings
from django.contrib.auth import HASH_SESSION_KEY
from django.contrib.sessions.models import Session
from django.core import signing
from django.core.management.base import CommandError
from django.db import connection, transaction

from games.players.models import User
from games.players.sessions import SessionStore
from gofish_site import environment

SAMPLE = "signed-with-the-secret-key"
"""An empty session that never expires, and that no cookie can name."""


def require_right_key() -> None:
    """It writes nothing, and makes no new key."""
    if not opens_database(environment.existing_secret_key(settings.DATA_DIR)):
        raise CommandError(
            "The secret key is missing, or is not the one that this database was used with. "
            f"Restore {environment.secret_key_source(settings.DATA_DIR)} from a backup. To change "
            "the key, run `gofish changekey OLD_KEY_FILE`, or if it is lost, "
            "`gofish changekey --lost`."
        )


def opens_database(key: str) -> bool:
    """Before version 0.3.0 no sample was kept, so there any one session serves."""
    if Session._meta.db_table not in connection.introspection.table_names():
        return True
    signed = Session.objects.values_list("session_data", flat=True)
    samples = signed.filter(pk=SAMPLE) or signed.order_by("-expire_date")
    return not samples or any(_read(data, key) is not None for data in samples)


def adopt_present_key() -> None:
    sample = {
        "session_data": SessionStore().encode({}),
        "expire_date": datetime(9999, 1, 1, tzinfo=UTC),
    }
    Session.objects.update_or_create(pk=SAMPLE, defaults=sample)


@transaction.atomic
def sign_again(old_key: str) -> None:
    """Every session that `old_key` signed now goes with the present key."""
    # A session proves that it is signed in by a hash of the password and the key.
    proofs = {
        user._get_session_auth_hash(old_key): user.get_session_auth_hash()  # type: ignore[attr-defined]
        for user in User.objects.all()
    }
    for key, data in Session.objects.values_list("pk", "session_data"):
        if session := _read(data, old_key):
            if session.get(HASH_SESSION_KEY) in proofs:
                session[HASH_SESSION_KEY] = proofs[session[HASH_SESSION_KEY]]
            Session.objects.filter(pk=key).update(session_data=SessionStore().encode(session))
    adopt_present_key()


def _read(data: str, key: str) -> Any:
    """None unless `key` signed it. Given an empty key, Django would use the site's own."""
    with suppress(signing.BadSignature):
        return signing.loads(data, key=key, salt=SessionStore().key_salt) if key else None
    return None
