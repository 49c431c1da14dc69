"""What becomes of a player's tables, games and seats. Skill scores go with their games.

Merging moves their seats, requests and hosting. Where both sat, whoever stays keeps their seat.
A download has each game as their seat saw it, and the seats that they asked for or lost.
Erasing deletes their requests and lost seats, and each table at which nobody else has sat. At other
tables a result stays as "Someone", a computer takes their hand, and a place in a lobby opens.
Pruning leaves a game that someone can come back to as it is, with a blank player holding the hand.
Reactions that wait, from them or for them, are moved, downloaded and deleted with them.
"""

from datetime import date
from typing import Any

from django.db.models import Exists, F, OuterRef, Q, QuerySet
from django.db.models.signals import pre_delete
from django.dispatch import receiver

from games.players.models import Player
from games.players.player_data import long_unseen
from games.players.registry import PlayerData, register
from games.players.signals import pictures_switched
from games.tables.models import Seat
from games.tables.operations import delete, locks, player_seats, requests
from games.tables.operations.commit import announce
from games.tables.play.kinds import KINDS_WITH_GUESTS
from games.tables.storage import bulk, export, reactions

NEVER_SEEN = date.min
"""Marks a blank player, who only holds a pruned one's place in somebody else's game."""


def merge(source: Player, target: Player) -> None:
    player_seats.move_all(source, target)
    requests.carry_over(source, target)
    reactions.carry_over(source, target)


def download(player: Player) -> dict[str, Any]:
    table = F("game__table__token")
    asked_for = player.seat_requests.order_by("pk")
    return {
        "games": export.games_of(player),
        "seats_asked_for": list(
            asked_for.values("wish", "number", "reply", "asked_at", table=table)
        ),
        "seats_lost": list(
            player.lost_seats.order_by("pk").values("reason", "number", table=table)
        ),
        "reactions": {
            "left_for_others": list(player.reactions_left.values("kind", at=F("table__token"))),
            "waiting": list(player.reactions_waiting.values("kind", at=F("table__token"))),
        },
    }


def erase(player: Player) -> None:
    delete.erase_unshared_tables(player)
    player_seats.leave_all(player, Q())


@receiver(pictures_switched)
def _show_vocabulary(player: Player, **_signal: object) -> None:
    """One person's pictures decide what everyone at their tables calls the cards."""
    for token in bulk.latest_tokens(bulk.present_seats(player)):
        announce(token)


@receiver(pre_delete, sender=Player)
def _leave_shared_tables(instance: Player, **_signal: object) -> None:
    """However a player is deleted, their friends can play on, and no seat keeps their name."""
    locks.lock_players(instance.pk)
    requests.forget(instance)
    others = Seat.objects.filter(game=OuterRef("game"), player__isnull=False)
    shared = Q(game__table__kind__in=KINDS_WITH_GUESTS) | Q(Exists(others.exclude(player=instance)))
    player_seats.leave_all(instance, shared)


def leave_a_blank_player(player: Player) -> None:
    """A computer would move at once, and those games must stay just as they were left."""
    if (hands := _awaited_seats().filter(player=player)).exists():
        blank = Player.objects.create(adjective="kind", animal="fox", seen_on=NEVER_SEEN)
        player_seats.give_to_blank(hands, blank)


def blank_players_in_use() -> Q:
    return Q(Exists(_awaited_seats().filter(player=OuterRef("pk"))), seen_on=NEVER_SEEN)


def _awaited_seats() -> QuerySet[Seat]:
    """Those in the middle of a game with someone who can still come back to it."""
    others = Player.objects.filter(~long_unseen(), seats__game=OuterRef("game"))
    return Seat.objects.filter(
        Exists(others), game__started_at__isnull=False, game__finished_at=None
    )


register(
    "tables",
    PlayerData(
        fields=(
            "Table.host",
            "Seat.player",
            "SeatRequest.player",
            "SeatRequest.holder",
            "LostSeat.player",
            "WaitingReaction.sender",
            "WaitingReaction.recipient",
        ),
        merge=merge,
        download=download,
        erase=erase,
        spare=blank_players_in_use,
        before_pruning=leave_a_blank_player,
    ),
)
