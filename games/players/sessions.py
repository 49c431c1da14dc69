"""Sessions, and which of a browser's cookies names this site's.

Cookies ignore the port, so another copy of the site on the same host, such as an empty data folder
or a backup, gets the same ones. Each copy leaves the others' cookies alone, and when the usual name
is taken it uses `gofish_session_2` and so on.
"""

import re
from collections.abc import Mapping
from itertools import count
from typing import Any, TypeAlias

from django.conf import settings
from django.contrib.sessions.backends import db
from django.contrib.sessions.backends.base import SessionBase
from django.db import connection
from django.utils import timezone
from django.utils.crypto import salted_hmac

from games.players.sql import placeholders, select

# Anything else is no session cookie. PostgreSQL would refuse to look for a key with a NUL.
KEY = re.compile(r"[a-z0-9]{8,40}")

SessionData: TypeAlias = SessionBase | dict[str, Any]


# Stored sessions are signed with this class's name, so it must stay the same as Django's.
class SessionStore(db.SessionStore):
    opened = ""
    """The key that it was loaded by, if this site knows that key."""

    def load(self) -> dict[str, Any]:
        key = self.session_key or ""
        if data := stored_sessions([key]).get(key, {}):
            self.opened = key
        else:
            # It may have been signed with another secret key, so it must not be written over.
            self._session_key = None
        return data

    def _get_new_session_key(self) -> str:
        key: str = super()._get_new_session_key()  # type: ignore[misc]
        return _mark_of_this_copy() + key

    @property
    def was_given_here(self) -> bool:
        """A backup knows the sessions that it was made with, but they are the original's."""
        return self.opened.startswith(_mark_of_this_copy())


def own_cookie(cookies: Mapping[str, str]) -> str:
    """The name of the one that may be this site's, or "". It asks the database only in doubt."""
    keys = _session_cookies(cookies)
    if len(keys) > 1:
        known, mark = stored_sessions(list(keys.values())), _mark_of_this_copy()
        # Signing in can leave an earlier session behind, under a cookie that is not this copy's.
        ours = [(key.startswith(mark), name) for name, key in keys.items() if key in known]
        return max(ours)[1] if ours else ""
    return next(iter(keys), "")


def own_key(cookies: Mapping[str, str]) -> str | None:
    return cookies.get(name) if (name := own_cookie(cookies)) else None


def unused_cookie(cookies: Mapping[str, str]) -> str:
    usual, taken = settings.SESSION_COOKIE_NAME, _session_cookies(cookies)
    names = (f"{usual}_{number}" if number > 1 else usual for number in count(1))
    return next(name for name in names if name not in taken)


def serves_another_copy(cookies: Mapping[str, str]) -> bool:
    """All copies share one form cookie, so a new one would spoil the other's open pages."""
    mark = _mark_of_this_copy()
    return not all(key.startswith(mark) for key in _session_cookies(cookies).values())


def stored_sessions(keys: list[str]) -> dict[str, dict[str, Any]]:
    """Those that this site knows, in one query."""
    if not keys:
        return {}
    statement = f"""
        SELECT session_key, session_data FROM django_session
        WHERE session_key IN ({placeholders(keys)}) AND expire_date > %s
    """
    rows = select(statement, *keys, connection.ops.adapt_datetimefield_value(timezone.now()))
    decode = SessionStore().decode
    decoded = {key: decode(data) for key, data in rows}
    return {key: session for key, session in decoded.items() if session}


def _session_cookies(cookies: Mapping[str, str]) -> dict[str, str]:
    return {
        name: key
        for name, key in sorted(cookies.items())
        if name.startswith(settings.SESSION_COOKIE_NAME) and KEY.fullmatch(key)
    }


def _mark_of_this_copy() -> str:
    place = [connection.settings_dict[part] for part in ("HOST", "PORT", "NAME")]
    return salted_hmac("copy of the site", " ".join(map(str, place))).hexdigest()[:8]
