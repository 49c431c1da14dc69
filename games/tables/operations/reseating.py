"""Changing who sits at a friends' table, with all that is stored and said beside the seats."""

from collections.abc import Callable
from dataclasses import replace

from games.players.models import Player
from games.tables.live import chatter, presence
from games.tables.models import LostSeat, SeatRequest
from games.tables.operations.commit import Change, Decision, commit, show
from games.tables.play import seating
from games.tables.play.refusals import Refusal, RefusedError
from games.tables.play.requests import Loss
from games.tables.play.seating import Happening
from games.tables.play.state import SeatState, TableState
from games.tables.storage import outsiders
from games.tables.storage.seats import tallies_at


def reseat(
    token: str,
    decide: Decision,
    *,
    loss: Loss | None = None,
    also: Callable[[Change], None] | None = None,
    quietly: bool = False,
) -> Change:
    """`commit`, for a decision by which people may come or go. Those who go are told of `loss`."""

    def keep_records(change: Change) -> None:
        if also:
            also(change)
        _keep_records(change, loss)

    change = commit(token, decide, keep_records)
    if change.happened and change.after.abilities.shows_presence:
        outsiders.renew_copy(change.after.id)
        chatter.tell(change.after, [] if quietly else _news(change, loss))
    return change


def change_seats(
    token: str, decide: Decision, *, loss: Loss | None = None, quietly: bool = False
) -> TableState:
    """`reseat`, then tell everyone who is watching."""
    change = reseat(token, decide, loss=loss, quietly=quietly)
    if change.happened:
        show(change.after)
    return change.after


def sit(token: str, player: Player, *, squeeze: bool = False) -> None:
    """Take an open seat in the lobby, or with `squeeze` add one. Raises RefusedError."""
    seated = seating.squeezed_in if squeeze else seating.seated

    def unless_removed(change: Change) -> None:
        if outsiders.read(change.after.id).losses.get(player.pk) is Loss.REMOVED:
            raise RefusedError(Refusal.WAS_REMOVED)

    change = reseat(token, lambda state: with_tallies(seated(state, player)), also=unless_removed)
    if change.happened:
        presence.mark_onlooker(change.after, player.pk)
        show(change.after)


def with_tallies(state: TableState) -> TableState:
    """Whoever has won at this table before, person or computer, has those wins again."""
    tallies = tallies_at(state) if state.number > 1 else {}
    seats = (
        replace(seat, earlier_wins=seat.earlier_wins or tallies.get(seat.player_id or seat.face, 0))
        for seat in state.seats
    )
    return replace(state, seats=tuple(seats))


def _only_in(state: TableState, other: TableState) -> list[SeatState]:
    others = {seat.player_id for seat in other.people}
    return [seat for seat in state.people if seat.player_id not in others]


def _keep_records(change: Change, loss: Loss | None) -> None:
    before, after = change.before, change.after
    came = [seat.player_id for seat in _only_in(after, before) if seat.player_id]
    went = {seat.player_id: seat.number for seat in _only_in(before, after)}
    if not (came or went):
        return
    # Locked, so that an erasure either comes first and is seen here, or waits and finds the seat.
    players = Player.objects.select_for_update().filter(pk__in=came).order_by("pk")
    if len(players) < len(came):
        raise RefusedError(Refusal.REQUEST_GONE)
    for model in (SeatRequest, LostSeat):
        model.objects.filter(game__table=after.id, player__in=[*came, *went]).delete()
    if loss:
        LostSeat.objects.bulk_create(
            LostSeat(game_id=after.game_id, player_id=key, reason=loss, number=number)
            for key, number in went.items()
        )


def _news(change: Change, loss: Loss | None) -> list[tuple[Happening, SeatState]]:
    before, after = change.before, change.after
    came, went = _only_in(after, before), _only_in(before, after)
    going = {None: Happening.LEFT, Loss.REMOVED: Happening.REMOVED}.get(loss, Happening.LEFT_OUT)
    news = [(going, seat) for seat in went]
    # In the lobby everyone can see who has sat down.
    news += [(Happening.JOINED, seat) for seat in came if before.game]
    host = after.seat_of_player(after.host_id)
    if host and after.host_id != before.host_id and after.abilities.has_lobby:
        news.append((Happening.HOST, host))
    return news
