"""Seeded games at real tables, where people forget things, step away, leave and take over."""

from dataclasses import dataclass, field, replace
from itertools import product
from math import inf
from random import Random

from games.computers import easy, normal, sharp
from games.computers.analysis import analyse
from games.engine.moves import Draw
from games.engine.rules import SEAT_COUNTS, Rules
from games.packs.pack import CREATURES, CardSet, Face, Pack
from games.tables.operations.commit import change_table
from games.tables.operations.create import open_table
from games.tables.play import seating, turns
from games.tables.play.kinds import Kind
from games.tables.play.state import Options, Setup
from games.tables.storage import skills, store
from tests.claims.facts import RANKS, Game
from tests.claims.reading import Reader

CARDS = {
    "classic": Rules(),
    "short": Rules(ranks=7),
    "pairs": Rules(book_size=2),
    "little ones": Rules(book_size=2, ranks=7),
    "one card": Rules(ranks=7, named=True),
    "one colour": Rules(book_size=2, ranks=7, named=True),
    "words": (1,),
    "partners": (2,),
    "partners and like cards": (2, 2, 1),
    "families": (4,),
}
"""Rules for the ordinary cards, or how many faces a pack's sets have in turn."""
TABLES = list(product(SEAT_COUNTS, (1, 5), (False, True), CARDS))
COMINGS_AND_GOINGS = ("", "stand-in", "", "takeover", "", "leaves", "leaves, takeover")
STYLES = (easy.choose, normal.choose, normal.choose, sharp.choose)


@dataclass
class Notes:
    """What a record leaves out. `Reader` explains each."""

    holders: list = field(default_factory=list)
    stood_in: set = field(default_factory=set)
    hinted: set = field(default_factory=set)
    sharps: dict = field(default_factory=dict)

    def play(self, token, chance, until=inf, away=()):
        """On to move `until`, or to the end. Stand-ins play for the seats that are `away`."""
        style, slips = chance.choice(STYLES), chance.choice((0, 0.2))

        def decide(state):
            while not state.over and len(state.moves) < until:
                seat, index = state.awaited, len(state.moves)
                view, move = state.game.view(seat.number), Draw(seat.number)
                by_computer = seat.is_computer or seat.number in away
                if view.legal_asks and by_computer:
                    move = normal.choose(view, chance)
                elif view.legal_asks:
                    move = (easy.choose if chance.random() < slips else style)(view, chance)
                    self.sharps[index] = [(o.target, o.face) for o in sharp.best(analyse(view))]
                    if (move.target, move.face) in self.sharps[index]:
                        self.hinted.add(index)
                if seat.number in away:
                    self.stood_in.add(index)
                state = turns.played(state, move, by_computer=by_computer)
            return state

        change_table(token, decide)
        return self._catch_up(store.load(token))

    def _catch_up(self, state):
        """Notes who sat through every move since, including those made as the table was saved."""
        holders = [each.player_id and each.name for each in state.seats]
        self.holders += [holders] * (len(state.moves) - len(self.holders))
        return state

    def reader(self, state, seat):
        game, pack = Game(state.record().to_line()), state.setup.pack
        assert len(game.moves) == len(self.holders)
        return Reader(
            game,
            seat,
            [each.name for each in state.seats],
            [*self.holders, [each.player_id and each.name for each in state.seats]],
            self.stood_in,
            self.hinted,
            self.sharps,
            words=_words_in(pack, game),
            creatures=pack == CREATURES or any(s.preferences.pictures for s in state.seats),
            by_pictures=seat is not None and state.seats[seat].preferences.pictures,
        )


def game_among(seed, host, guest, latecomer):
    """The finished table and its notes. Any 200 seeds in a row go through all of the `TABLES`."""
    chance, notes = Random(seed), Notes()
    seats, refill, turn_to_asked, cards = TABLES[seed * 43 % len(TABLES)]
    setup = _setup(CARDS[cards], seats, chance)
    setup = replace(setup, rules=replace(setup.rules, refill=refill, turn_to_asked=turn_to_asked))
    events = COMINGS_AND_GOINGS[seed % len(COMINGS_AND_GOINGS)]
    beside = [guest] if "leaves" in events or (events != "takeover" and seed % 2) else []
    token = open_table(host, setup, Options(kind=Kind.FRIENDS), beside=beside).token
    deck = setup.rules.shuffled_pack(chance)
    change_table(token, lambda state: turns.dealt(replace(state, first=seed), deck, "s"))

    def play_a_little(**more):
        until = len(notes.holders) + chance.randint(1, setup.rules.ranks * 2)
        return notes.play(token, chance, until, **more)

    state = play_a_little()
    if events == "stand-in":
        play_a_little(away=[0])
        play_a_little(away=[0])
    if "leaves" in events and not state.over:
        change_table(token, lambda state: seating.vacated(state, state.seats[1]))
        state = play_a_little()
    if "takeover" in events and not state.over:
        change_table(token, lambda state: seating.handed_to(state, 1, latecomer))
        skills.start_afresh(store.load(token), 1)
    return notes.play(token, chance), notes


def _setup(cards, seats, chance):
    if isinstance(cards, Rules):
        return Setup(seats, cards, **({"pack": CREATURES} if chance.random() < 0.2 else {}))
    sizes = (cards * 13)[: chance.randint(4, 7 if 4 in cards else 13)]
    sets = tuple(
        CardSet(tuple(Face(f"w{rank}{n}") for n in range(size)), f"set{rank}" * (size == 4))
        for rank, size in zip(RANKS, sizes, strict=False)
    )
    return Setup(seats).with_pack(Pack("own", "Our words", "en", sets))


def _words_in(pack, game):
    words = {}
    for rank, each in zip(RANKS, pack.sets, strict=False):
        quoted = [f"“{face.words}”" for face in each.faces]
        words |= zip(sorted(game.faces_of(rank)), quoted, strict=True)
        words[rank] = f"“{each.name}”" if each.name else " and ".join(quoted)
    return words
