"""Django's database sessions, which never ask the database for a key that they did not make."""

import re

from django.contrib.sessions.backends import db

KEY = re.compile(r"[a-z0-9]{8,40}")


# Stored sessions are signed with this class's name, so it must stay the same as Django's.
class SessionStore(db.SessionStore):
    def __init__(self, session_key: str | None = None) -> None:
        """A mangled cookie is no cookie. PostgreSQL would refuse to look for one with a NUL."""
        super().__init__(session_key if session_key and KEY.fullmatch(session_key) else None)
