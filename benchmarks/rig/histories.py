"""Measures merging, erasing and downloading a long history. It runs in `gofish shell`."""

import gzip
import time
from collections.abc import Callable

import psutil
from django.db import connection, transaction
from django.test import RequestFactory
from django.test.utils import CaptureQueriesContext

from games.players.models import Player
from games.tables.operations.commit import change_table
from games.tables.operations.create import open_table
from games.tables.play import turns
from games.tables.play.state import Options, Setup
from games.tables.storage import skills
from gofish_site.accounts import downloads, erasing, export, merging
from tests.accounts.histories import copied


def print_locks(games: int) -> None:
    for name, work in {"Merging": _merge, "Erasing": erasing.erase}.items():
        queries, seconds, cpu = _in_one_transaction(work, _player_of(games))
        held = f"lock held {seconds * 1000:.0f} ms, of which our CPU {cpu * 1000:.0f} ms"
        print(f"{name} {games:,} games: {queries} queries, {held}")


def print_new_player(games: int) -> None:
    print(_player_of(games).pk)


def print_download(key: int) -> None:
    player, process = Player.objects.get(pk=key), psutil.Process()
    next(export.file_of(player)["games"])  # What is loaded once is no cost of a download.
    request = RequestFactory().get("/", headers={"Accept-Encoding": "gzip"})
    before, began = process.memory_info().rss, time.perf_counter()
    response = downloads.json_file(request, export.file_of(player), "file")
    seconds, sent = time.perf_counter() - began, response.content
    growth = process.memory_info().rss - before
    print(
        f"Downloading {player.seats.count():,} games: {len(gzip.decompress(sent)) / 1e6:.1f} MB, "
        f"sent as {len(sent) / 1e6:.2f} MB in {seconds:.1f} s, memory up by {growth / 1e6:.1f} MB"
    )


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
    merging.merge(guest, _new_player())


def _in_one_transaction(work: Callable[[Player], None], player: Player) -> tuple[int, float, float]:
    """Queries, seconds and CPU seconds, up to the end of the commit."""

    def note_end() -> None:
        ends.append((len(queries), time.perf_counter() - began, time.process_time() - cpu))

    ends: list[tuple[int, float, float]] = []
    with CaptureQueriesContext(connection) as queries, transaction.atomic():
        began, cpu = time.perf_counter(), time.process_time()
        transaction.on_commit(note_end)
        work(player)
    return ends[0]
