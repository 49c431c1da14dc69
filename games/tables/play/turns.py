"""Dealing and moving: each function takes a table's state and returns the next."""

import secrets
from dataclasses import replace

from games.computers.levels import LEVELS, next_move
from games.engine.cards import Card
from games.engine.game import deal
from games.engine.moves import Draw, IllegalMoveError, Move
from games.tables.play import journal, seating
from games.tables.play.refusals import Refusal, RefusedError
from games.tables.play.state import TableState


def dealt(state: TableState, deck: tuple[Card, ...] = (), secret: str = "") -> TableState:
    """Computers fill the open seats, and the cards are dealt: a fresh shuffle unless given."""
    if state.game:
        raise RefusedError(Refusal.ALREADY_DEALT)
    setup = state.setup
    deck = deck or setup.rules.shuffled_pack(secrets.SystemRandom())
    first = state.first % setup.seats
    return replace(
        seating.filled_with_computers(state),
        first=first,
        deck=deck,
        secret=secret or secrets.token_hex(16),
        game=deal(deck, setup.seats, setup.rules, first),
    )


def next_game(state: TableState) -> TableState:
    """The lobby of the game after this finished one. Computers stay only if it is dealt at once."""
    if not state.game or not state.over:
        raise RefusedError(Refusal.NOT_OVER)
    if state.options.closed:
        raise RefusedError(Refusal.CLOSED)
    winners = state.game.view(None).winners
    seats = tuple(
        replace(seat, stand_in=False, earlier_wins=seat.earlier_wins + (seat.number in winners))
        for seat in state.seats
        if not seat.left
    )
    return replace(
        state,
        game_id=None,
        number=state.number + 1,
        seats=seats,
        first=state.first + 1 if state.abilities.keeps_tally or len(state.people) > 1 else 0,
        deck=(),
        secret="",
        moves=(),
        game=None,
    )


def next_lobby(state: TableState) -> TableState:
    following = next_game(state)
    return replace(following, seats=following.people)


def played(state: TableState, move: Move, *, by_computer: bool = False) -> TableState:
    if not state.game:
        raise RefusedError(Refusal.NOT_DEALT)
    try:
        game = state.game.play(move)
    except IllegalMoveError as error:
        raise RefusedError(error.fault) from None
    entry = journal.entry(move, by_computer=by_computer)
    lifted = state.lifted if game.turn == move.seat and not by_computer else ""
    return replace(state, game=game, moves=(*state.moves, entry), lifted=lifted)


def settled(state: TableState) -> TableState:
    """After computers' turns and automatic draws, when a person or a stand-in must act."""
    while seat := state.awaited:
        draw_due = state.game and state.game.draw_due
        if seat.is_computer:
            state = _computer_moved(state)
        elif draw_due and seat.preferences.auto_draw and not seat.stand_in:
            state = played(state, Draw(seat.number))
        else:
            break
    return state


def after_stand_in_turn(state: TableState) -> TableState:
    """One turn only, so that an absent person's game is not played out in an instant."""
    seat = state.awaited
    if not seat or not seat.stand_in:
        raise RefusedError(Refusal.STALE)
    while state.awaited == seat:
        state = _computer_moved(state)
    return state


def played_out(state: TableState) -> TableState:
    """The table's computer finishes the game from every seat."""
    while state.awaited:
        state = _computer_moved(state)
    return state


def _computer_moved(state: TableState) -> TableState:
    assert state.game
    view = state.game.view(state.game.turn)
    return played(state, next_move(LEVELS[state.setup.level], view, state.secret), by_computer=True)
