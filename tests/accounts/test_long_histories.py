"""However much one person has played, what they do with it all holds up nobody else."""

from datetime import timedelta

import pytest
from django.db import connection, transaction
from django.test import TestCase
from django.test.utils import CaptureQueriesContext

from dailydeal import attempts
from dailydeal.player_data import erase_attempts, merge_attempts
from games.lobby.models import Code
from games.players.models import Player
from games.tables.links import table_url
from games.tables.models import Seat, Table
from games.tables.operations import delete
from games.tables.operations.commit import show_new_name
from games.tables.operations.player_seats import close_sockets
from games.tables.player_data import leave_a_blank_player
from games.tables.storage import bulk, store
from gofish_site.accounts import erasing, merging, pruning
from tests.accounts.histories import copied
from tests.accounts.members import Member, finished, lobby, now, playing, rematch, solo
from tests.dailydeal.results import DAY, play_out, tallies

pytestmark = pytest.mark.postgres


class Someone:
    def __init__(self, name, animal="fox"):
        self.player = Player.objects.create(adjective="kind", animal=animal, typed_name=name)


@pytest.fixture
def guest():
    return Someone("Guest")


@pytest.fixture
def robin():
    return Someone("Robin", "owl")


@pytest.fixture
def history(guest, robin):
    """One table of each kind at which the guest may sit."""
    namesake, someone = Someone("ROBIN"), Someone("Someone")
    played_again = finished(playing(guest, robin))
    rematch(played_again)
    return [
        solo(guest),
        finished(solo(guest)),
        lobby(guest, namesake),
        playing(namesake, guest),
        finished(playing(guest, someone)),
        lobby(guest, robin),
        playing(robin, guest),
        finished(playing(guest, robin, someone)),
        played_again,
    ]


DOINGS = {
    "merging": lambda guest, robin: merging.merge(guest, robin),
    "erasing": lambda guest, robin: erasing.erase(guest),
    "pruning": lambda guest, robin: (leave_a_blank_player(guest), erasing.erase(guest)),
    "deleting": lambda guest, robin: Player.objects.filter(pk=guest.pk).delete(),
    "renaming": lambda guest, robin: show_new_name(Player(guest.pk, typed_name="Robin")),
    "signing out": lambda guest, robin: close_sockets([guest.pk]),
}


def undone(doing, guest, robin, look):
    """The number of queries, and what `look` saw before it was all rolled back."""
    with transaction.atomic():
        with CaptureQueriesContext(connection) as queries:
            DOINGS[doing](guest.player, robin.player)
        seen = look()
        transaction.set_rollback(True)
    return len(queries), seen


def test_the_queries_do_not_grow_with_the_games(history, guest, robin, monkeypatch):
    monkeypatch.setattr(delete, "TABLES_AT_A_TIME", 1)
    counts = []
    for kept, copies in ((history, 2), (history[:-1], 30)):
        with transaction.atomic():
            for state in kept:
                copied(now(state), copies)
            # The same tables are the latest both times.
            copied(playing(Someone("Friend"), guest), bulk.TOLD_AT_ONCE)
            counts.append({doing: undone(doing, guest, robin, list)[0] for doing in DOINGS})
            transaction.set_rollback(True)
    assert counts[0] == counts[1]


@pytest.mark.parametrize(
    ("doing", "account_name"),
    [
        ("merging", ""),
        *((doing, "Robin") for doing in ("merging", "erasing", "pruning", "deleting")),
    ],
)
def test_old_tables_are_changed_just_as_the_latest_are(
    doing, account_name, history, guest, robin, monkeypatch
):
    versions = dict(Table.objects.values_list("pk", "version"))
    robin.player.typed_name = account_name
    robin.player.save()
    people = set(Player.objects.values_list("pk", flat=True))

    def look():
        rows = Seat.objects.order_by("game", "number").values_list(
            "player", "game", "number", "name", "name_key", "face", "left", "game__table__host"
        )
        tables = Table.objects.order_by("pk").values_list("pk", "version")
        return (
            [(player if player in people else bool(player), *rest) for player, *rest in rows],
            [version > versions[key] for key, version in tables],
        )

    _, one_by_one = undone(doing, guest, robin, look)
    monkeypatch.setattr(bulk, "TOLD_AT_ONCE", 0)
    assert undone(doing, guest, robin, look)[1] == one_by_one


def test_a_computer_that_took_a_hand_in_bulk_moves_when_somebody_looks(guest, monkeypatch):
    monkeypatch.setattr(bulk, "TOLD_AT_ONCE", 0)
    friend = Member().arrive("Friend")
    game = playing(guest, friend)
    erasing.erase(guest.player)
    assert friend.get(table_url(game)).phase in ("ask", "fish")


def test_a_new_name_reaches_every_unfinished_game_and_is_told_apart(history, guest):
    guest.player.typed_name, guest.player.animal = "Robin", "bear"
    show_new_name(guest.player)
    seats = [now(state).seat_of_player(guest.player.pk) for state in history[:5]]
    assert [seat.name for seat in seats] == ["Robin", "Guest", "Robin 2", "Robin 2", "Guest"]
    assert [seat.face for seat in seats] == ["bear", "fox", "bear", "bear", "fox"]


def test_after_signing_out_a_socket_at_an_old_table_finds_out_at_its_heartbeat(guest, clock):
    old = solo(guest)
    clock.shift(timedelta(days=2))
    copied(solo(guest), bulk.TOLD_AT_ONCE)
    close_sockets([guest.player.pk])
    assert now(old).version > old.version


@pytest.mark.parametrize("crashes", [False, True])
def test_erasure_shuts_every_table_at_once_and_deletes_them_in_batches(guest, monkeypatch, crashes):
    monkeypatch.setattr(delete, "TABLES_AT_A_TIME", 2)
    tokens = copied(solo(guest), 6)
    with TestCase.captureOnCommitCallbacks(execute=not crashes):
        erasing.erase(guest.player)
        assert Table.objects.count() == 5
        assert not Table.objects.filter(token__in=tokens).exists()
        assert not any(map(store.TOKEN.fullmatch, Table.objects.values_list("token", flat=True)))
        assert not Seat.objects.filter(name="Guest").exists()
    if crashes:
        assert sum(pruning.run_to_the_end(job) for job in pruning.jobs()) == 5
    assert not Table.objects.exists()


def test_a_table_that_waits_to_be_deleted_has_no_code(guest, monkeypatch):
    monkeypatch.setattr(delete, "TABLES_AT_A_TIME", 1)
    for letters in ("BCDF", "GHJK"):
        Code.objects.update_or_create({"letters": letters}, table_id=lobby(guest).id)
    erasing.erase(guest.player)
    assert (Table.objects.count(), Code.objects.count()) == (1, 0)


def test_daily_deals_are_merged_and_erased_in_bulk(clock):
    counts = []
    for days in (1, 3):
        guest, robin = Someone("Guest").player, Someone("Robin").player
        for _ in range(days):
            day = DAY + timedelta(days=len(counts) + _)
            play_out(attempts.claim(robin, day))
            play_out(attempts.claim(guest, day))
            clock.shift(timedelta(days=1))
        with CaptureQueriesContext(connection) as queries:
            assert len(merge_attempts(guest, robin)) == days
            erase_attempts(robin)
        counts.append(len(queries))
    assert counts[0] == counts[1]
    assert tallies() == {}
