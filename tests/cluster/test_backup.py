"""A backup made during play gives everyone their game back, on either database."""

import subprocess

import pytest

from tests.cluster.playing import LiveTables
from tests.cluster.visitors import Visitor
from tests.server import MANAGE, Server


def assert_plays_on(visitor, server, version):
    visitor.move_to(server)
    assert visitor.get(visitor.table).follow().screen.version >= version
    assert visitor.screen.stage.endswith("-0")
    visitor.finish().hang_up()


@pytest.mark.slow
def test_a_live_sqlite_site_is_restored_with_its_key(start, tmp_path):
    [server] = start(1)
    visitor, backup = Visitor(server.url).play_computer(), [*MANAGE, "backup", tmp_path / "copy"]
    with LiveTables([visitor]) as live:
        live.wait_for_moves()
        version = visitor.screen.version
        subprocess.run(backup, env=server.environment, check=True, capture_output=True)
    with Server(tmp_path / "copy") as restored:
        assert_plays_on(visitor, restored, version)
    again = subprocess.run(backup, env=server.environment, capture_output=True, text=True)
    assert (again.returncode, "File exists" in again.stderr) == (1, True)


@pytest.mark.slow
def test_a_live_postgres_site_is_restored_with_its_key(start, shared, postgres, tmp_path):
    [server] = start(1, **shared)
    visitor, dump = Visitor(server.url).play_computer(), tmp_path / "gofish.dump"
    with LiveTables([visitor]) as live:
        live.wait_for_moves()
        version = visitor.screen.version
        backup = [postgres.tool("pg_dump"), "--format=custom", "--file", dump]
        subprocess.run([*backup, shared["DATABASE_URL"]], check=True)
    empty = postgres.new_database()
    subprocess.run([postgres.tool("pg_restore"), "--no-owner", "--dbname", empty, dump], check=True)
    [restored] = start(1, **shared | {"DATABASE_URL": empty})
    assert_plays_on(visitor, restored, version)
