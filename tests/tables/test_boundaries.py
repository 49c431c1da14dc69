"""Other apps change a table only through its operations, and table code names none of them."""

import re

import pytest
from django.db import connection

from games.tables.models import Table
from games.tables.operations import titles
from tests.table_writes import APPS_ABOVE, ROOT, refuse_writes_from_above

INNER_WORKINGS = re.compile(
    r"store\.(save|lock|create)\b|broadcast\.(send|send_now|\w*changed)\b"
    r"|(store|broadcast) import .*\b(save|lock|create|send|send_now|\w*changed)\b"
)


@pytest.mark.parametrize("app", APPS_ABOVE)
def test_no_app_above_saves_locks_or_broadcasts_a_table(app):
    files = list((ROOT / app.replace(".", "/")).rglob("*.py"))
    assert files
    assert [each.name for each in files if INNER_WORKINGS.search(each.read_text())] == []


@pytest.mark.django_db
def test_the_apps_own_tests_catch_a_direct_write():
    in_an_app = {"__name__": "dailydeal.new", "tables": Table.objects.all(), "titles": titles}
    with connection.execute_wrapper(refuse_writes_from_above):
        exec("titles.set_results_url(tables, '/')", in_an_app)
        with pytest.raises(AssertionError, match="must use a table's operations"):
            exec("tables.update(results_url='/')", in_an_app)
