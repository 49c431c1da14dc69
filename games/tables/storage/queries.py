"""A player's unfinished games."""

from dataclasses import dataclass

from django.urls import reverse

from games.players.models import Player
from games.tables.models import Seat


@dataclass(frozen=True, slots=True)
class Waiting:
    url: str
    title: str
    others: list[tuple[str, str]]
    """The name and face of everyone else."""
    your_turn: bool
    in_lobby: bool


def games_waiting(player: Player, most: int | None = None) -> list[Waiting]:
    """The most recently played first."""
    seats = (
        Seat.objects.filter(player=player, game__finished_at=None)
        .select_related("game__table")
        .prefetch_related("game__seats")
        .defer("game__snapshot", "game__moves", "game__deck")
        .order_by("-game__table__changed_at")
    )
    return [
        Waiting(
            url=reverse("table", args=[seat.game.table.token]),
            title=seat.game.table.title,
            others=[
                (other.name, other.face)
                for other in sorted(seat.game.seats.all(), key=lambda other: other.number)
                if other.number != seat.number
            ],
            your_turn=seat.game.turn == seat.number,
            in_lobby=seat.game.started_at is None,
        )
        for seat in seats[:most]
    ]
