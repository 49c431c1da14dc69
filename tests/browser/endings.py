"""Takes a real game to just before its end, because each move in a browser is slow."""

from random import Random

from games.engine.moves import Draw
from games.tables.play import turns
from games.tables.storage import store


def skip_to_the_ending(server, *screens, moves_left=2):
    """Plays on for everyone at the screens' table, and leaves people their last moves."""
    call = f"play_on({screens[0].token!r}, {moves_left})"
    server.run(f"from tests.browser.endings import play_on; {call}")
    for screen in screens:
        screen.page.reload()
        screen.at_table()


def play_on(token, moves_left):
    """Runs inside the server's own `gofish shell`."""
    table = store.load(token)
    state, positions, randomness = table, [], Random(1)
    while not (state := turns.settled(state)).over:
        if state.awaited.stand_in:
            state = turns.after_stand_in_turn(state)
            continue
        positions.append(state)
        seat = state.game.turn
        move = randomness.choice(state.game.view(seat).legal_asks or [Draw(seat)])
        state = turns.played(state, move)
    store.save(table, positions[-moves_left:][0])
