"""Run inside a server's own `gofish shell`, to put a table into a chosen position."""

from dataclasses import replace
from random import Random

from games.computers.hint import hint_for
from games.computers.levels import LEVELS, next_move
from games.engine.events import Asked, Reason
from games.engine.game import GameState
from games.engine.moves import Draw
from games.engine.rules import Rules
from games.packs.built_in import find
from games.packs.handfuls import handful
from games.packs.pack import Pack
from games.players.models import Player
from games.tables.links import table_url
from games.tables.operations.create import open_table
from games.tables.play import turns
from games.tables.play.kinds import Kind
from games.tables.play.state import Options, Setup
from games.tables.storage import store
from tests.names import LONG_NAMES
from tests.positions import position, stacked_deck
from tests.tables.packs import setup_of

FACES = ("mabel", "otto", "wren", "june", "buck")


def worst_case(token, kind, seats=6, names=LONG_NAMES):
    """The address of a new friends' table for the host of `token`, with 20-letter names.

    early: thirteen ranks in the hand. late: most books down. pairs: most of 26 pairs down.
    over: all of them down. fish: as early, with a draw due.
    """
    host = Player.objects.get(pk=store.load(token).host_id)
    rules = Rules(book_size=2, refill=5) if kind in ("pairs", "over") else Rules()
    table = open_table(host, Setup(seats, rules), Options(Kind.FRIENDS))
    ranks = rules.ranks_in_play
    own = [rank + "H" for rank in ranks]
    books = [()] * seats
    if kind in ("early", "fish"):
        own += ["AS", "AC", "10S", "10C", "7D", "KD"]
    else:
        made = ranks[2:] * (4 // rules.book_size) + (ranks[:2] * 2 if kind == "over" else ())
        own, half = own[:2], len(made) * 4 // 10
        books[0], books[1] = made[:half], made[half : 2 * half]
        for place, rank in enumerate(made[2 * half :]):
            books[(2 + place) % seats] += (rank,)
    hands = [tuple(own), *(("2C",) * (12 if n == 1 else 3) for n in range(1, seats))]
    game = GameState(
        rules,
        hands=((),) * seats if kind == "over" else tuple(hands),
        taken=tuple(hands),
        books=tuple(books),
        pond=() if kind == "over" else ("9C",) * 22,
        turn=None if kind == "over" else 0,
        draw_due=Reason.GO_FISH if kind == "fish" else None,
        log=tuple(Asked(n, n - 1, "Q", ("QC", "QD")[: n % 2 * 2]) for n in range(1, seats))
        + (Asked(0, 1, "10", ()),) * (kind == "fish"),
    )
    return _seated(table, game, names)


def worst_with_pack(token, name, kind, seats=6, names=LONG_NAMES):
    """As `worst_case`, with one of `PACKS`.

    dealt: a hand as it is dealt. full: the biggest hand there can be. fish: that, with a draw due.
    late: most books down. over: all of them down.
    """
    host = Player.objects.get(pk=store.load(token).host_id)
    setup = setup_of(name, seats)
    table = open_table(host, setup, Options(Kind.FRIENDS))
    rules = setup.rules
    ranks = rules.ranks_in_play
    suits = "CDH" if not rules.pairs else "CS" if rules.named else "C"
    full = [rank + suit for rank in ranks for suit in suits[: 1 if rank in rules.alike else 3]]
    own = {"dealt": ["AC", "2D", "3D", "4C", "AH" if not rules.pairs else full[-1]]}
    own |= {"full": full, "fish": full, "late": ["AC", "2D"], "over": []}
    made = {"late": ranks[2:], "over": ranks}.get(kind, ()) * (4 // rules.book_size)
    owners = [0, 1, 0, 1, *range(2, seats)]
    hands = (tuple(own[kind]), *[("2C",) * 3 * (kind != "over")] * (seats - 1))
    face = rules.face_of("3C")
    game = GameState(
        rules,
        hands=hands,
        taken=hands,
        books=tuple(
            tuple(rank for n, rank in enumerate(made) if owners[n % len(owners)] == seat)
            for seat in range(seats)
        ),
        pond=() if kind == "over" else ("4S",) * 9,
        turn=None if kind == "over" else 0,
        draw_due=Reason.GO_FISH if kind == "fish" else None,
        log=tuple(Asked(n, n - 1, face, ()) for n in range(1, seats))
        + (Asked(0, 1, rules.face_of("AS"), ()),) * (kind == "fish"),
    )
    return _seated(table, game, names)


def _seated(table, game, names):
    host, *others = (
        replace(table.seats[0], number=n, name=names[n], face=face)
        for n, face in enumerate((table.seats[0].face, *FACES)[: len(game.hands)])
    )
    people = (host, *(replace(seat, player_id=None) for seat in others))
    deck = game.rules.shuffled_pack(Random(1))
    store.save(table, replace(table, seats=people, deck=deck, game=game))
    return table_url(table)


def pack_game(token, name, seats=2, hands=(), pond=""):
    """The address of a new game with one of `PACKS`. `hands` are cards, as in "AC 2D 3H"."""
    host = Player.objects.get(pk=store.load(token).host_id)
    setup = setup_of(name, seats)
    top = [card for cards in zip(*map(str.split, hands), strict=True) for card in cards]
    top += pond.split()
    deck = (*top, *(card for card in setup.rules.shuffled_pack(Random(1)) if card not in top))
    return table_url(open_table(host, setup, Options(), deck=deck, secret="s"))


def last_card(token):
    """The address of a game in which the host's one card is sure to hit, and puts them out."""
    host = Player.objects.get(pk=store.load(token).host_id)
    table = open_table(host, Setup(4), Options())
    rest = "2 3 4 5 6 7 8 9 10 J Q K"
    game = position("A", f"A A A {rest} {rest}", rest, rest)
    store.save(table, replace(table, game=game))
    return table_url(table)


def under_way(token, seats, books, seed=1, level="normal", **rules):
    """The address of a game that `level` has played for the host, until they must ask with at least
    this many books down; or to its end."""
    host = Player.objects.get(pk=store.load(token).host_id)
    setup = Setup(seats, Rules(**rules))
    deck = setup.rules.shuffled_pack(Random(seed))
    table = state = open_table(host, setup, Options(), deck=deck, secret="s")
    while state.awaited:
        view = state.game.view(0)
        if view.legal_asks and view.rules.total_books - view.books_left >= books:
            break
        state = turns.settled(turns.played(state, next_move(LEVELS[level], view, "s")))
    store.save(table, state)
    return table_url(table)


def dealt_as(token, hands, pond, **rules):
    """The address of a new game against Normal, with these hands and the top of the pond."""
    host = Player.objects.get(pk=store.load(token).host_id)
    setup = Setup(len(hands), Rules(**rules))
    deck = stacked_deck(*hands, pond=pond, rules=setup.rules)
    return table_url(open_table(host, setup, Options(), deck=deck, secret="s"))


def shared(token):
    """The address of a new game with known hands for the two people who share that table."""
    ann, bo = (Player.objects.get(pk=seat.player_id) for seat in store.load(token).people)
    deck = stacked_deck("7 7 7 K 2 3 4", "7 9 9 5 5 6 Q", pond="J 10")
    return table_url(open_table(ann, Setup(), Options(), deck=deck, secret="s", beside=[bo]))


def play_on(token, moves_left, hinted=False):
    """For everyone at the table, at random or as Hint says, until this many moves are left."""
    table = store.load(token)
    state, positions, randomness = table, [], Random(1)
    while not (state := turns.settled(state)).over:
        if state.awaited.stand_in:
            state = turns.after_stand_in_turn(state)
            continue
        positions.append(state)
        seat = state.game.turn
        view = state.game.view(seat)
        asks = [hint_for(view).ask] if hinted and view.legal_asks else view.legal_asks
        move = randomness.choice(asks or [Draw(seat)])
        state = turns.played(state, move)
    store.save(table, positions[-moves_left:][0])


def with_pack(token, pack, seats=2, moves=0, **rules):
    """The address of a game of this pack, given by key or as stored, after that many own moves."""
    host = Player.objects.get(pk=store.load(token).host_id)
    cards = handful(find(pack, "en") or Pack.from_text(pack))
    setup = Setup(seats, Rules(**rules)).with_pack(cards)
    deck = setup.rules.shuffled_pack(Random(1))
    table = state = open_table(host, setup, Options(), deck=deck, secret="s")
    while state.awaited and (moves := moves - 1) >= 0:
        move = next_move(LEVELS["easy"], state.game.view(0), "s")
        state = turns.settled(turns.played(state, move))
    if state is not table:
        store.save(table, state)
    return table_url(table)
