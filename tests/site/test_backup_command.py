"""`gofish backup` on disks that are full or read-only."""

import os
import resource
import shutil
import sqlite3
import subprocess
from contextlib import closing

import pytest

from gofish_site import environment
from gofish_site.upkeep import backup
from tests.server import MANAGE, environment_for

# Root writes anywhere, unless it gives up the right to.
OBEYING_PERMISSIONS = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []
ROWS = 200


@pytest.fixture
def live(tmp_path):
    """A data folder that is in use, with every row still in its write-ahead log."""
    folder = tmp_path / "live"
    folder.mkdir()
    (folder / "secret-key").write_text("the key")
    with closing(sqlite3.connect(folder / "gofish.sqlite3")) as database:
        database.executescript("PRAGMA journal_mode=WAL; CREATE TABLE moves (move)")
        with database:
            database.executemany("INSERT INTO moves VALUES (?)", [["x" * 1000]] * ROWS)
        yield folder


def back_up(source, target, **options):
    command = [*OBEYING_PERMISSIONS, *MANAGE, "backup", target]
    variables = environment_for(source, PYTHONDONTWRITEBYTECODE="1")
    return subprocess.run(command, env=variables, capture_output=True, text=True, **options)


def test_a_backup_that_runs_out_of_room_leaves_nothing(live, tmp_path):
    def little_room():
        resource.setrlimit(resource.RLIMIT_FSIZE, (64_000, 64_000))

    done = back_up(live, tmp_path / "disk" / "copy", preexec_fn=little_room)
    [line] = done.stderr.splitlines()
    assert (done.returncode, "Cannot make a backup" in line) == (1, True)
    assert list((tmp_path / "disk").iterdir()) == []


@pytest.mark.parametrize(
    "site",
    ["crashed", *(pytest.param(each, marks=pytest.mark.slow) for each in ("running", "stopped"))],
)
def test_a_read_only_folder_is_backed_up_whole(live, tmp_path, site):
    source = live
    if site != "running":
        source = shutil.copytree(live, tmp_path / site, ignore=shutil.ignore_patterns("*-shm"))
    if site == "stopped":
        with closing(sqlite3.connect(source / "gofish.sqlite3")) as database:
            database.execute("PRAGMA wal_checkpoint")
    for path in (*source.iterdir(), source):
        path.chmod(0o500 if path.is_dir() else 0o400)
    assert subprocess.run([*OBEYING_PERMISSIONS, "test", "-w", source]).returncode == 1

    done = back_up(source, tmp_path / "copy")
    source.chmod(0o700)
    assert (done.returncode, done.stderr) == (0, "")
    assert {path.name for path in tmp_path.glob("copy/*")} == {"gofish.sqlite3", "secret-key"}
    assert (tmp_path / "copy" / "secret-key").read_text() == "the key"
    with closing(sqlite3.connect(tmp_path / "copy" / "gofish.sqlite3")) as copy:
        assert copy.execute("SELECT count(*) FROM moves").fetchone() == (ROWS,)


def test_a_database_that_changes_under_a_plain_copy_is_refused(live, tmp_path, monkeypatch):
    def disturbed(source, target):
        with closing(sqlite3.connect(live / "gofish.sqlite3")) as database, database:
            database.execute("INSERT INTO moves VALUES ('one more')")

    monkeypatch.setattr(backup.shutil, "copyfile", disturbed)
    with pytest.raises(OSError, match="changed while"):
        backup._copy_at_rest(live / "gofish.sqlite3", tmp_path)


@pytest.mark.slow
def test_a_missing_key_is_mentioned_and_not_invented(live, tmp_path):
    (live / "secret-key").unlink()
    done = back_up(live, tmp_path / "copy")
    assert (done.returncode, "GOFISH_SECRET_KEY" in done.stderr) == (0, True)
    assert not list(tmp_path.glob("*/secret-key"))


def test_sqlite_waits_for_the_drive_itself(tmp_path, monkeypatch):
    monkeypatch.delenv("DATABASE_URL", raising=False)
    config = environment.database(tmp_path)
    with closing(sqlite3.connect(config["NAME"])) as database:
        database.executescript(config["OPTIONS"]["init_command"])
        found = [
            database.execute(f"PRAGMA {name}").fetchone() for name in ("fullfsync", "synchronous")
        ]
    assert found == [(1,), (2,)]
