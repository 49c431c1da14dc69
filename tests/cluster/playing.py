"""Tables that go on playing while a test breaks things, and the proof that nothing was lost."""

import json
import time
from concurrent.futures import ThreadPoolExecutor

from games.engine.game import deal
from games.tables.play import journal
from tests.cluster.services import wait_until

STORED_GAMES = """
import json
from games.tables.models import Game
print(json.dumps(list(Game.objects.values(
    "table__token", "number", "seat_count", "first", "deck", "moves"
))))
"""
SECONDS_TO_FINISH = 90


class LiveTables:
    """Each table is a list of visitors. They play game after game, and end the last on leaving."""

    def __init__(self, *tables):
        self.tables, self.deadline = tables, None

    def __enter__(self):
        self.threads = ThreadPoolExecutor(len(self.tables))
        self.playing = [self.threads.submit(self._play, table) for table in self.tables]
        return self

    def __exit__(self, failure, *details):
        self.deadline = time.monotonic() + (0 if failure else SECONDS_TO_FINISH)
        self.threads.shutdown()
        for table in self.tables:
            for visitor in table:
                visitor.hang_up()
        if not failure:
            for table in self.playing:
                table.result()

    def moves_sent(self):
        return [sum(len(visitor.sent) for visitor in table) for table in self.tables]

    def wait_for_moves(self, moves=3):
        """A new move is sent only once the one before it has been shown."""
        before = self.moves_sent()

        def all_moved():
            for table in self.playing:
                if table.done():
                    table.result()
            return all(
                now >= then + moves for now, then in zip(self.moves_sent(), before, strict=True)
            )

        wait_until(all_moved)

    def _play(self, table):
        while True:
            for visitor in table:
                visitor.keep_in_touch()
            if all(visitor.screen.phase == "over" for visitor in table):
                if self.deadline:
                    return
                table[0].send(do="again")
            elif not any(visitor.take_turn() for visitor in table) or not self.deadline:
                # Knocking without pause would slow the server that is starting.
                time.sleep(0.005 if any(visitor.socket for visitor in table) else 0.2)
            assert time.monotonic() < (self.deadline or float("inf")), "a game never ended"


def assert_stored_as_shown(server, *tables):
    """Every hand that was shown follows from the stored moves, and each move sent is there once."""
    stored = json.loads(server.run(STORED_GAMES))
    for table in tables:
        for seat, visitor in enumerate(table):
            shown, made = {}, {}
            for row in stored:
                if visitor.table == f"/t/{row['table__token']}/":
                    _replay(row, seat, shown, made)
            assert made
            assert {moment: _as_stored(move, seat) for moment, move in visitor.sent.items()} == made
            for moment, hand in visitor.shown.items():
                assert sorted(hand) == shown[moment]


def _replay(row, seat, hands, made):
    stage = f"{row['number']}-{seat}"
    game = deal(row["deck"].split(), row["seat_count"], first=row["first"])
    hands[stage, 0] = sorted(game.hands[seat])
    for step, entry in enumerate(row["moves"].split()):
        if entry.startswith(f"p,{seat}"):
            made[stage, step] = entry
        game = game.play(journal.move_in(entry))
        hands[stage, step + 1] = sorted(game.hands[seat])


def _as_stored(move, seat):
    return f"p,{seat},{move['target']},{move['rank']}" if move["do"] == "ask" else f"p,{seat}"
