import gc
import os
from functools import partial
from itertools import filterfalse

import psycopg
import pytest
from django.core.cache import cache
from django.db import connection
from django.test.signals import template_rendered
from hypothesis import settings

from games.tables.live.load import load
from tests import selection
from tests.cluster.services import Postgres
from tests.forking import Fork
from tests.programs import need

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.register_profile("thorough", settings.get_profile("seeded"), max_examples=300)


def pytest_configure(config):
    settings.load_profile("thorough" if config.getoption("--slow") else "seeded")
    Fork.allowed = not config.getoption("--slow")


def pytest_addoption(parser):
    parser.addoption("--slow", action="store_true", help="run the slow tests too")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    selection.mark(items, everything=config.getoption("--slow"))
    if not config.getoption("--slow"):
        config.hook.pytest_deselected(items=list(filter(_is_slow, items)))
        items[:] = filterfalse(_is_slow, items)


def pytest_itemcollected(item):
    item.runtest = partial(_with_room_for_frames, item.runtest)


def _with_room_for_frames(run):
    """Python maps and unmaps memory whenever calls cross the end of a 16 KB block of frames.

    One huge frame gets a block with room after it for a whole request's.
    """
    run()


_with_room_for_frames.__code__ = _with_room_for_frames.__code__.replace(co_stacksize=2**16)


def pytest_collection_finish():
    """What is loaded by now lasts, so the garbage collector need not go through it again."""
    gc.freeze()


def _is_slow(item):
    return item.get_closest_marker("slow")


@pytest.fixture(scope="session")
def thorough(request):
    """True in `make test-all`, for a test that otherwise takes a sample of its cases."""
    return request.config.getoption("--slow")


@pytest.fixture(scope="session")
def postgres():
    need("postgresql")
    with Postgres() as service:
        yield service


@pytest.fixture(params=["SQLite", "PostgreSQL"])
def database(request):
    """The variables that choose an empty database of each kind."""
    if request.param == "SQLite":
        return {}
    return {"DATABASE_URL": request.getfixturevalue("postgres").new_database()}


@pytest.fixture(scope="session")
def django_db_setup(django_db_setup):
    """PostgreSQL will not drop the test database while the sockets' threads are connected to it."""
    yield
    if connection.vendor == "postgresql":
        with psycopg.connect(**connection.get_connection_params()) as last:
            last.execute(
                "SELECT pg_terminate_backend(pid) FROM pg_stat_activity"
                " WHERE datname = current_database() AND pid <> pg_backend_pid()"
            )


@pytest.fixture(autouse=True)
def _start_afresh(monkeypatch):
    cache.clear()
    monkeypatch.setattr(load, "busy_until", 0)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """In CI a skipped test is a failed one, so that a missing program cannot hide a fault."""
    report = yield
    if report.skipped and os.environ.get("CI") == "true":
        report.outcome = "failed"
        report.longrepr = f"Skipped in CI: {report.longrepr}"
    return report


@pytest.fixture(scope="session", autouse=True)
def _no_record_of_templates(django_test_environment):
    """Tests read the HTML, so the test client need not copy every template's context for them."""
    template_rendered.send = lambda **_details: None
