import os

import psycopg
import pytest
from django.core.cache import cache
from django.db import connection
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--database-only", action="store_true", help="only tests that use a database")


def pytest_collection_modifyitems(config, items):
    if config.getoption("--database-only"):
        items[:] = filter(_uses_database, items)


def _uses_database(item):
    fixtures = {"db", "transactional_db"}.intersection(item.fixturenames)
    return fixtures or item.get_closest_marker("django_db")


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
def _empty_cache():
    cache.clear()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """In CI a skipped test is a failed one, so that a missing program cannot hide a fault."""
    report = yield
    if report.skipped and os.environ.get("CI") == "true":
        report.outcome = "failed"
        report.longrepr = f"Skipped in CI: {report.longrepr}"
    return report
