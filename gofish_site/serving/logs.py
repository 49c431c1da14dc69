"""Keeps secrets and repetition out of the log, whichever library writes to it."""

import logging
import re
from time import monotonic

SECRETS = re.compile(
    r"""
    (?<=/t/)[\w-]+          # a table's address, whole or cut short
    | (?<=/family/)[\w-]+   # a family's
    | (?<=/class/)[\w-]+    # a class's
    | (?<=/lesson/)[\w-]+   # a lesson's
    | (?<=[?&]key=)[^&\s]+  # a key, in the link that its QR code holds
    | \b[a-z0-9]{24,}\b     # a table token, a cookie's session key, the computers' secret
    | \b(10|[2-9AJQK])[CDHS]\b  # a card
    """,
    re.VERBOSE,
)
# A stranger's bad request, or Redis being away, is no fault of the code.
NEED_NO_TRACEBACK = ("django.security", "channels_redis")
# While something is away or failing, these would write a line for every move or connection.
REPETITIVE = (
    "channels_redis",
    "psycopg",
    "gofish_site.backends",
    "gofish_site.serving.server",
    "games.tables.live.broadcast",
)
REPEAT_AFTER = 10
"""Seconds."""


class RepetitionFilter(logging.Filter):
    def __init__(self) -> None:
        super().__init__()
        self.written_at: dict[tuple[str, int], float] = {}

    def filter(self, record: logging.LogRecord) -> bool:
        if not record.name.startswith(REPETITIVE):
            return True
        source = record.pathname, record.lineno
        if monotonic() - self.written_at.get(source, float("-inf")) < REPEAT_AFTER:
            return False
        self.written_at[source] = monotonic()
        return True


class DiscreetFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        if record.exc_info and record.name.startswith(NEED_NO_TRACEBACK):
            line = f"{record.getMessage()} ({type(record.exc_info[1]).__name__})"
            record = logging.makeLogRecord(
                vars(record) | {"msg": line, "args": (), "exc_info": None, "exc_text": None}
            )
        return SECRETS.sub("...", super().format(record))
