"""Games for tests: drawn in a few lines of text, played at random, or with other secrets."""

from dataclasses import replace
from itertools import product
from random import Random

from games.engine.cards import SUITS, pack_of, rank_of
from games.engine.events import Booked
from games.engine.game import GameState, deal
from games.engine.moves import Draw
from games.engine.rules import CLASSIC, RANK_COUNTS, SEAT_COUNTS, Rules

RANK_RULES = [
    *(Rules(*values) for values in product((4, 2), (13, 7), (1, 5), (False, True))),
    Rules(ranks=4, refill=5),
    Rules(book_size=2, ranks=10),
]
NAMED_RULES = [
    Rules(ranks=7, named=True),
    Rules(ranks=5, refill=5, turn_to_asked=True, named=True, alike=("2",)),
    Rules(book_size=2, ranks=6, named=True, alike=("6",)),
    Rules(book_size=2, ranks=9, refill=5, turn_to_asked=True, named=True),
]
ALL_RULES = RANK_RULES + NAMED_RULES
ALL_TABLES = list(product(SEAT_COUNTS, ALL_RULES))
RANK_TABLES = list(product(SEAT_COUNTS, RANK_RULES))
NAMED_TABLES = list(product(SEAT_COUNTS, NAMED_RULES))


def any_table(seed):
    """Seats and rules picked from all that there are, for the slow sweeps."""
    pick = Random(seed).choice
    rules = Rules(pick((4, 2)), pick(RANK_COUNTS), pick((1, 5)), pick((False, True)))
    if pick((True, True, True, False)):
        alike = tuple(rank for rank in rules.ranks_in_play if pick(range(8)) == 0)
        rules = replace(rules, named=True, alike=alike)
    return pick(SEAT_COUNTS), rules


def table_name(value):
    if not isinstance(value, Rules):
        return None
    return "-".join("".join(v) if isinstance(v, list) else str(v) for v in value.to_json().values())


def suited(*piles):
    """Ranks such as "7 7 K" as cards, each rank's suits being used up in order. "7H" is itself."""
    used = []

    def card(rank):
        if rank[-1] in SUITS:
            return rank
        used.append(rank)
        return rank + SUITS[used.count(rank) - 1]

    return [tuple(card(rank) for rank in pile.split()) for pile in piles]


def booked(seat, rank):
    return Booked(seat, rank, pack_of([rank]))


def position(*hands, pond="", books=None, turn=0, rules=CLASSIC, log=()):
    """A game where seat `turn` must ask, as in position("7 7 K", "7 2", pond="K 3")."""
    *held, pond_cards = suited(*hands, pond)
    laid = tuple(tuple(ranks.split()) for ranks in books or [""] * len(hands))
    return GameState(rules, tuple(held), tuple(held), laid, pond_cards, turn, None, tuple(log))


def stacked_deck(*hands, pond="", rules=CLASSIC):
    """A whole deck that deals these hands, with `pond` on top of what is left."""
    *held, pond_cards = suited(*hands, pond)
    top = [card for cards in zip(*held, strict=True) for card in cards] + list(pond_cards)
    return (*top, *(card for card in rules.pack if card not in top))


def ranks(cards):
    return " ".join(map(rank_of, cards))


def random_game(seats, rules, seed):
    """The deck, the moves, and the game before each move and after the last."""
    randomness = Random(seed)
    deck = rules.shuffled_pack(randomness)
    games, moves = [deal(deck, seats, rules)], []
    while not (game := games[-1]).over:
        asks = game.view(game.turn).legal_asks
        moves.append(randomness.choice(asks) if asks else Draw(game.turn))
        games.append(game.play(moves[-1]))
    return deck, moves, games


def replayed(deck, seats, rules, moves):
    game = deal(deck, seats, rules)
    for move in moves:
        game = game.play(move)
    return game


def twin_deck(deck, seats, rules, moves, seat, randomness, tries=40):
    """A deck that differs only in cards `seat` may not know, and on which `moves` go the same way.

    Whether a swap is allowed is judged without the view, which is what the twin is used to test.
    """

    def witnessed(candidate):
        try:
            game = replayed(candidate, seats, rules, moves)
        except ValueError:
            return None
        own = None if seat is None else (game.hands[seat], game.taken[seat])
        answers = [
            (type(e), e.seat, *(getattr(e, name, 0) for name in ("face", "given", "cards")))
            for e in game.log
        ]
        lucky = [event.card for event in game.log if type(event).__name__ == "DrewLucky"]
        return own, answers, lucky, game.turn, [len(hand) for hand in game.hands]

    expected, twin = witnessed(deck), list(deck)
    game = replayed(deck, seats, rules, moves)
    hidden = [card for n, hand in enumerate(game.hands) if n != seat for card in hand]
    places = [deck.index(card) for card in (*hidden, *game.pond)]
    for _ in range(tries if len(places) > 1 else 0):
        a, b = randomness.sample(places, 2)
        candidate = list(twin)
        candidate[a], candidate[b] = twin[b], twin[a]
        if witnessed(candidate) == expected:
            twin = candidate
    return tuple(twin)
