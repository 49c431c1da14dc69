"""Measures merging, erasing and downloading a long history. It runs in `gofish shell`."""

import time
import tracemalloc
from collections.abc import Callable
from statistics import median

from django.db import connection, transaction
from django.test import RequestFactory
from django.test.utils import CaptureQueriesContext

from games.players.models import Player
from games.tables.operations.commit import change_table
from games.tables.operations.create import open_table
from games.tables.play import turns
from games.tables.play.state import Options, Setup
from games.tables.storage import skills
from gofish_site.accounts import erasing, export, merging, streaming
from tests.accounts.histories import copied

RUNS = 3


def report(sizes: tuple[int, ...]) -> None:
    for size in sizes:
        print(f"{size:,} games")
        for name, work in {"Merging": _merge, "Erasing": erasing.erase}.items():
            runs = [_in_one_transaction(work, _player_of(size)) for _ in range(RUNS)]
            queries, seconds = map(median, zip(*runs, strict=True))
            print(f"  {name}: {queries} queries, lock held {seconds * 1000:.0f} ms")
        sent, peak = _download(_player_of(size))
        print(f"  Download: {sent / 1e6:.1f} MB, made with a peak of {peak / 1e6:.1f} MB")


def _new_player() -> Player:
    return Player.objects.create(adjective="kind", animal="fox")


@transaction.atomic
def _player_of(games: int) -> Player:
    player = _new_player()
    abandoned, finished = (open_table(player, Setup(seats=4), Options()) for _ in range(2))
    finished = change_table(finished.token, turns.played_out)
    skills.skill_of(finished.game_id, 0)
    copied(abandoned, games // 10 - 1)
    copied(finished, games - games // 10 - 1)
    return player


def _merge(guest: Player) -> None:
    merging.bring_household(guest, _new_player())


def _in_one_transaction(work: Callable[[Player], None], player: Player) -> tuple[int, float]:
    """Queries and seconds, up to the end of the commit."""
    ends = []
    with CaptureQueriesContext(connection) as queries, transaction.atomic():
        began = time.perf_counter()
        transaction.on_commit(lambda: ends.append((len(queries), time.perf_counter() - began)))
        work(player)
    return ends[0]


def _download(player: Player) -> tuple[int, int]:
    """Bytes of the file, and the most that Python had allocated for it at once."""
    tracemalloc.start()
    response = streaming.json_file(RequestFactory().get("/"), export.file_of(player), "file")
    sent, peak = sum(map(len, response)), tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return sent, peak
