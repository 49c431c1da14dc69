"""Runs the database tests again, on a PostgreSQL of their own. Arguments go to pytest."""

import os
import subprocess
import sys

from tests import programs
from tests.cluster.services import Postgres


def main():
    if not programs.postgres():
        print("PostgreSQL is not installed, so the database tests ran only on SQLite.")
        return 1 if os.environ.get("CI") == "true" else 0
    with Postgres() as postgres:
        command = [sys.executable, "-m", "pytest", "--database-only", *sys.argv[1:]]
        return subprocess.run(command, env=os.environ | {"DATABASE_URL": postgres.url()}).returncode


if __name__ == "__main__":
    sys.exit(main())
