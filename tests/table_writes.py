"""A fixture that fails any test in which an app above tables writes or locks a table's rows."""

import re
import sys
from pathlib import Path

import pytest
from django.db import connection

ROOT = Path(__file__).parent.parent
APPS_ABOVE = ("games.lobby", "games.families", "games.classes", "dailydeal")
WRITE = re.compile(
    r'(UPDATE|INSERT INTO|DELETE FROM) "tables_|SELECT .* FROM "tables_.* FOR UPDATE'
)


def refuse_writes_from_above(execute, sql, *rest):
    frame = sys._getframe() if WRITE.match(sql) else None
    while frame and not (module := frame.f_globals["__name__"]).startswith("games.tables"):
        assert not module.startswith(APPS_ABOVE), f"{module} must use a table's operations: {sql}"
        frame = frame.f_back
    return execute(sql, *rest)


@pytest.fixture(autouse=True)
def only_tables_write_their_rows():
    with connection.execute_wrapper(refuse_writes_from_above):
        yield
