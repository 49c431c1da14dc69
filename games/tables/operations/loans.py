"""Lending a person to another device, for one table or one group, and taking that back.

A loan moves nothing: seats, wins and results stay the person's, and their own devices work on.
"""

from collections.abc import Collection
from functools import partial
from uuid import UUID

from django.db import transaction
from django.db.models import Q, QuerySet

from games.players.devices import devices_of, raise_epochs
from games.players.models import Access, Player, Way
from games.tables.operations.player_seats import recheck_sockets


def device_that_asked(asker: Player, device: UUID | None) -> UUID | None:
    """A request from before version 0.3.0 names no device, so it is the asker's latest."""
    return device or devices_of(asker).order_by("seen_on").values_list("pk", flat=True).last()


def lend(player: int, device: UUID, scope: str, *, by: int, is_news: bool = True) -> None:
    """`by` said yes. Call it in a transaction, with both players locked."""
    # With any other loans of them, since a device picks a person and not a loan.
    Access.objects.filter(device=device, way=Way.LOAN).update(is_picked=Q(player=player))
    Access.objects.update_or_create(
        device_id=device,
        player_id=player,
        scope=scope,
        defaults={"way": Way.LOAN, "lent_by_id": by, "is_news": is_news, "is_picked": True},
    )
    _changed([player])


@transaction.atomic
def end(loans: QuerySet[Access]) -> None:
    loans = loans.filter(way=Way.LOAN)
    _changed(set(loans.values_list("player", flat=True)))
    loans.delete()


@transaction.atomic
def answer_news(player: int, *, is_them: bool) -> None:
    """What the person says of the loans that others have made of them."""
    news = Access.objects.filter(player=player, is_news=True)
    if is_them:
        _changed([player])
        news.update(is_news=False)
    else:
        end(news)


def _changed(players: Collection[int]) -> None:
    raise_epochs(players)
    # Afterwards, since it may lock tables, and these players are locked by now.
    transaction.on_commit(partial(recheck_sockets, players))
