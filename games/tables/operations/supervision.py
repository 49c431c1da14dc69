"""What the supervisor of a table, who has no seat, can do to it."""

from collections.abc import Callable
from dataclasses import replace

from django.db import transaction

from games.players.models import Player
from games.tables.models import LostSeat
from games.tables.operations import reseating
from games.tables.operations.commit import change_table
from games.tables.play import seating, turns
from games.tables.play.refusals import Refusal, RefusedError
from games.tables.play.state import TableState
from games.tables.storage import skills

_pauses: list[Callable[[int], bool]] = []


def add_pause(is_paused: Callable[[int], bool]) -> None:
    """Call in `AppConfig.ready`. It is given a supervised table's key before each action there."""
    _pauses.append(is_paused)


def require_not_paused(state: TableState) -> None:
    """A move that crosses the pause on its way may still be made, which does no harm."""
    if state.abilities.is_supervised and any(is_paused(state.id) for is_paused in _pauses):
        raise RefusedError(Refusal.PAUSED)


def call_stand_in(token: str, player_id: int) -> None:
    """A computer plays this turn of theirs, if it still is their turn, and the ones after it."""

    def decide(state: TableState) -> TableState:
        if not (seat := state.awaited) or seat.player_id != player_id:
            return state
        return turns.after_stand_in_turn(seating.with_seat(state, replace(seat, stand_in=True)))

    change_table(token, decide)


@transaction.atomic
def seat(token: str, player: Player) -> bool:
    """Whether they now play there: in their own seat again, or else in a computer's."""

    def decide(state: TableState) -> TableState:
        if own := state.seat_of_player(player.pk):
            return seating.with_seat(state, replace(own, stand_in=False, left=False))
        # The hand that they held, since they have seen it.
        lost = dict(LostSeat.objects.filter(game=state.game_id).values_list("player", "number"))
        held = lost.pop(player.pk, None)
        computers = (each for each in state.seats if each.is_computer)
        free = min(computers, key=lambda each: each.number != held, default=None)
        if not free or state.over:
            return state
        # Their earlier moves are still theirs, unless somebody else has had the hand too.
        if free.number != held or held in lost.values():
            skills.start_afresh(state, free.number)
        return seating.handed_to(state, free.number, player)

    return reseating.change_seats(token, decide).seat_of_player(player.pk) is not None
