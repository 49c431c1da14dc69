"""Reading seat requests and lost seats. Heartbeats read a copy in the cache, to keep off SQL."""

from collections.abc import Collection, Iterable
from functools import partial

from django.core.cache import cache
from django.db import transaction
from django.db.models import F, Q

from games.tables.models import LostSeat, SeatRequest
from games.tables.play.requests import Loss, Outsiders, Reply, RequestState, Wish
from games.tables.storage import sql

COPY_KEPT = 60
"""Seconds. A copy that a crash or a race has left behind is right again after this."""
NOBODY = Outsiders()
"""The usual answer. Its copy is False, which is quicker to read back."""


def read(table_id: int) -> Outsiders:
    """With the requests of the game before, so that whoever made one can be told what happened."""
    return _read(table_id) if sql.tables_with_outsiders([table_id]) else NOBODY


def _read(table_id: int) -> Outsiders:
    recent = Q(game__table=table_id, game__number__gte=F("game__table__game__number") - 1)
    asked = SeatRequest.objects.filter(recent).select_related("player")
    rows = asked.annotate(game_number=F("game__number")).order_by("pk")
    # A removal holds for as long as the table does. The others explain only the present game.
    lost = LostSeat.objects.filter(
        Q(reason=Loss.REMOVED) | Q(game=F("game__table__game")), game__table=table_id
    )
    return Outsiders(
        {row.player_id: _request_from(row, row.game_number) for row in rows},
        {player: Loss(reason) for player, reason in lost.values_list("player", "reason")},
    )


def copy_of(table_id: int) -> Outsiders:
    """For showing. Decide nothing on it."""
    return copies_of({table_id})[table_id]


def copies_of(table_ids: Collection[int]) -> dict[int, Outsiders]:
    found = cache.get_many(map(_key, table_ids))
    copies = {table_id: found.get(_key(table_id)) for table_id in table_ids}
    if lapsed := [table_id for table_id, copy in copies.items() if copy is None]:
        worth_reading = sql.tables_with_outsiders(lapsed)
        for table_id in lapsed:
            copies[table_id] = _read(table_id) if table_id in worth_reading else False
            cache.add(_key(table_id), copies[table_id], COPY_KEPT)
    return {table_id: copy or NOBODY for table_id, copy in copies.items()}


def renew_copy(table_id: int) -> None:
    cache.set(_key(table_id), read(table_id), COPY_KEPT)


def drop_copies(table_ids: Iterable[int]) -> None:
    """Again on commit, since one may have been made meanwhile from what was there before."""
    if keys := [_key(table_id) for table_id in table_ids]:
        cache.delete_many(keys)
        transaction.on_commit(partial(cache.delete_many, keys))


def _request_from(row: SeatRequest, game_number: int) -> RequestState:
    return RequestState(
        id=row.pk,
        game_number=game_number,
        player_id=row.player_id,
        name=row.player.stored_name,
        name_key=row.player.name_key,
        face=row.player.animal,
        wish=Wish(row.wish),
        number=row.number,
        holder_id=row.holder_id,
        reply=Reply(row.reply),
        asked_at=row.asked_at.timestamp(),
    )


def _key(table_id: int) -> str:
    return f"outsiders:{table_id}"
