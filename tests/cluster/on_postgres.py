"""Runs the tests marked `postgres`, on a PostgreSQL of their own, and those marked `services`.

Arguments go to pytest.
"""

import os
import subprocess
import sys

from tests import programs
from tests.cluster.services import Postgres


def run(markers, **variables):
    command = [sys.executable, "-m", "pytest", "-m", markers, *sys.argv[1:]]
    return subprocess.run(command, env=os.environ | variables).returncode


def main():
    if not programs.postgres():
        print("PostgreSQL is not installed, so the database tests ran only on SQLite.")
        return 1 if os.environ.get("CI") == "true" else run("services")
    with Postgres() as postgres:
        return run("postgres or services", DATABASE_URL=postgres.url())


if __name__ == "__main__":
    sys.exit(main())
