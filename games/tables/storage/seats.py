"""Writing a game's seats. Each keeps its row, and only what has changed is written."""

from dataclasses import replace

from games.players.models import Player
from games.players.namesakes import told_apart
from games.tables.models import Seat
from games.tables.play import seating
from games.tables.play.state import SeatState, TableState
from games.tables.storage import serialize
from games.tables.wording.naming import SOMEONE_KEY


def write_seats(before: TableState | None, after: TableState) -> TableState:
    """Call with the table's row locked. Returns `after` with any name changed since `before`."""
    assert after.game_id
    stored = list(Seat.objects.filter(game_id=after.game_id)) if before else []
    rows = _rows_by_new_number(stored, after)
    if before:
        after = _with_renames(before, after, stored)
    if vacated := [row.pk for row in stored if row not in rows.values()]:
        Seat.objects.filter(pk__in=vacated).delete()
    new = []
    # In seat order, since people only ever move down to a number that is free by then.
    for seat in after.seats:
        columns = serialize.seat_columns(seat) | _result(after, seat)
        if not (row := rows.get(seat.number)):
            new.append(Seat(game_id=after.game_id, **columns))
        elif changed := {
            name: value for name, value in columns.items() if value != getattr(row, name)
        }:
            Seat.objects.filter(pk=row.pk).update(**changed)
    Seat.objects.bulk_create(new)
    return after


def under_present_names(state: TableState) -> TableState:
    """For a table's next game. A result keeps its names, so they may have changed since."""
    # A blank player, who holds a pruned one's place, stays "Someone".
    people = {seat.player_id: seat for seat in state.people if seat.name_key != SOMEONE_KEY}
    for player in Player.objects.filter(pk__in=[key for key in people if key]).order_by("pk"):
        seat = replace(
            people[player.pk], name=player.stored_name, name_key=player.name_key, face=player.animal
        )
        state = seating.with_seat(state, seat)
    return state


def tallies_at(state: TableState) -> dict[int | str, int]:
    """Wins at this table before its present game, by a person's key or a computer's face."""
    earlier = Seat.objects.filter(game__table=state.id, game__number__lt=state.number)
    rows = earlier.order_by("game__number").values_list("player", "face", "earlier_wins", "won")
    return {player or face: wins + won for player, face, wins, won in rows}


def _rows_by_new_number(stored: list[Seat], state: TableState) -> dict[int, Seat]:
    """A row follows its person when a lobby closes up, and otherwise stays with its number."""
    followed = {seat.number: row for row in stored if (seat := state.seat_of_player(row.player_id))}
    numbers = {seat.number for seat in state.seats}
    stayed = {
        row.number: row for row in stored if row.number in numbers and row not in followed.values()
    }
    return stayed | followed


def _with_renames(before: TableState, after: TableState, stored: list[Seat]) -> TableState:
    """A rename raises no version, so one can be made while another change is being decided."""
    renamed = {}
    for row in stored:
        old, new = before.seat_of_player(row.player_id), after.seat_of_player(row.player_id)
        if old and new and _known_as(old) == _known_as(new) != _known_as(row):
            renamed[new.number] = replace(new, name=row.name, name_key=row.name_key, face=row.face)
    if not renamed:
        return after
    for seat in after.seats:
        if seat.number not in renamed:
            name = told_apart(seat.name, (other.name for other in renamed.values()))
            renamed[seat.number] = replace(seat, name=name)
    return replace(after, seats=tuple(renamed[number] for number in sorted(renamed)))


def _known_as(seat: SeatState | Seat) -> tuple[str, str, str]:
    return seat.name, seat.name_key, seat.face


def _result(state: TableState, seat: SeatState) -> serialize.Row:
    if not state.game or not state.over:
        return {}
    end = state.game.view(None)
    return {"books": len(end.books[seat.number]), "won": seat.number in end.winners}
