"""Tables that begin in the middle of a game, and count towards nothing."""

from dataclasses import replace

from games.engine.moves import Ask, Draw
from games.engine.record import Record
from games.players.models import Player
from games.tables.operations.create import store_once, token_for
from games.tables.play import journal, turns
from games.tables.play.kinds import Kind
from games.tables.play.state import Options, SeatState, Setup, TableState
from games.tables.wording.naming import PRACTICE, stored_title


def try_again(player: Player, past: TableState, seat: int, question: int, once: str) -> TableState:
    """From just before `question`. Computers take the other seats, and reply as they did then.

    A sealed deal stays sealed for just as long, and until then it has no hints.
    """
    asks = [move for move in map(journal.move_in, past.moves) if isinstance(move, Ask)]
    setup, sealed = past.setup, past.options.sealed
    position = Record(setup.seats, past.deck, tuple(asks[:question]), setup.rules, past.first)
    options = Options(hints=not sealed, sealed_until=past.options.sealed_until)
    return practise(player, position, seat, once, setup, options, past.secret)


def practise(
    player: Player,
    position: Record,
    seat: int,
    once: str,
    setup: Setup | None = None,
    options: Options | None = None,
    secret: str = "",
) -> TableState:
    """Calls with the same player, position and `once` share one table."""
    title = stored_title(PRACTICE)
    state = TableState(
        id=0,
        token=token_for(f"{player.pk}:{position}:{Kind.PRACTICE}", once),
        version=1,
        host_id=player.pk,
        options=replace(
            options or Options(),
            kind=Kind.PRACTICE,
            title=title["title"],
            title_key=title["title_key"],
        ),
        game_id=None,
        number=1,
        setup=setup or Setup(position.players, position.rules),
        seats=(SeatState.of(player, seat),),
        first=position.first,
    )
    state = _after_due_draws(turns.dealt(state, position.deck, secret))
    for ask in position.asks:
        state = _after_due_draws(turns.played(state, ask, by_computer=ask.seat != seat))
    return store_once(state)


def _after_due_draws(state: TableState) -> TableState:
    while state.game and state.game.draw_due and (awaited := state.awaited):
        state = turns.played(state, Draw(awaited.number), by_computer=awaited.is_computer)
    return state
