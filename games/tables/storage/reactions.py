"""Reactions that wait for someone. Each is kept until that person's page has shown it.

Being here is no proof of having seen one, since a phone counts as here for a while after it sleeps.
"""

from collections.abc import Iterable
from contextlib import suppress

from django.db import IntegrityError, transaction
from django.db.models import F

from games.players.models import Player
from games.tables.models import WaitingReaction
from games.tables.play.state import SeatState, TableState


def leave(state: TableState, sender: SeatState, kind: str, seats: Iterable[SeatState]) -> None:
    said = {"table_id": state.id, "sender_id": sender.player_id, "kind": kind}
    # It fails if one of them was erased a moment ago.
    with suppress(IntegrityError), transaction.atomic():
        WaitingReaction.objects.filter(**said).delete()
        WaitingReaction.objects.bulk_create(
            WaitingReaction(recipient_id=seat.player_id, **said) for seat in seats
        )


def note_shown(
    state: TableState, sender: int | None, kind: str, seats: Iterable[SeatState]
) -> None:
    """`sender` is a seat's number."""
    senders = [seat.player_id for seat in state.seats if seat.number == sender]
    recipients = [seat.player_id for seat in seats]
    WaitingReaction.objects.filter(
        table=state.id, sender__in=senders, kind=kind, recipient__in=recipients
    ).delete()


def take(state: TableState, seats: Iterable[SeatState]) -> dict[SeatState, list[str]]:
    """What each person who still has a seat left for `seats`, oldest first. It waits no longer."""
    recipients = [seat.player_id for seat in seats]
    waiting = WaitingReaction.objects.filter(table=state.id, recipient__in=recipients)
    rows = list(waiting.order_by("pk").values_list("pk", "sender", "kind"))
    if rows:
        waiting.filter(pk__lte=rows[-1][0]).delete()
    found: dict[SeatState, list[str]] = {}
    for _key, sender, kind in rows:
        if (seat := state.seat_of_player(sender)) and kind not in found.setdefault(seat, []):
            found[seat].append(kind)
    return found


def carry_over(source: Player, target: Player) -> None:
    WaitingReaction.objects.filter(sender=source).update(sender=target)
    WaitingReaction.objects.filter(recipient=source).update(recipient=target)
    WaitingReaction.objects.filter(recipient=target, sender=F("recipient")).delete()
