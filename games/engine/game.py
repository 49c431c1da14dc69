"""A game in progress: the deal, and what each move does."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from games.engine.cards import RANK_OF_FACE, Card, Rank, rank_of
from games.engine.events import Asked, Booked, Drew, DrewLucky, Event, Reason
from games.engine.moves import Ask, Draw, Fault, IllegalMoveError, Move
from games.engine.rules import CLASSIC, SEAT_COUNTS, Rules, SetupError
from games.engine.view import View

T = TypeVar("T")


@dataclass(frozen=True, slots=True, repr=False)
class GameState:
    """Everything, secrets included. It has no repr, so that no log line can show a hand."""

    rules: Rules
    hands: tuple[tuple[Card, ...], ...]
    """Each in the order held, longest first."""
    taken: tuple[tuple[Card, ...], ...]
    books: tuple[tuple[Rank, ...], ...]
    pond: tuple[Card, ...]
    turn: int | None
    draw_due: Reason | None = None
    log: tuple[Event, ...] = ()

    @property
    def over(self) -> bool:
        return self.turn is None

    def view(self, seat: int | None) -> View:
        """What `seat` may know; with None, what everybody knows."""
        return View(
            rules=self.rules,
            seat=seat,
            hand=() if seat is None else self.hands[seat],
            taken=() if seat is None else self.taken[seat],
            hand_sizes=tuple(map(len, self.hands)),
            books=self.books,
            pond=len(self.pond),
            turn=self.turn,
            draw_due=self.draw_due,
            log=self.log,
        )

    def play(self, move: Move) -> "GameState":
        """The game after `move`, with what happened added to its log. Raises IllegalMoveError."""
        if fault := _fault_in(self, move):
            raise IllegalMoveError(fault)
        match move:
            case Ask():
                return _ask(self, move)
            case Draw():
                return _draw(self, move.seat)

    def after_due_draws(self) -> "GameState":
        game = self
        while game.turn is not None and game.draw_due:
            game = game.play(Draw(game.turn))
        return game


def deal(deck: Sequence[Card], seats: int, rules: Rules = CLASSIC, first: int = 0) -> GameState:
    """Deal from the top of `deck` and lay down any dealt books. Raises SetupError."""
    if seats not in SEAT_COUNTS:
        raise SetupError(f"a game has 2 to 6 players, not {seats}")
    if first not in range(seats):
        raise SetupError(f"the first seat must be 0 to {seats - 1}, not {first}")
    _check_deck(deck, rules)
    dealt = rules.hand_size(seats) * seats
    hands = tuple(tuple(deck[seat:dealt:seats]) for seat in range(seats))
    game = GameState(rules, hands, hands, ((),) * seats, tuple(deck[dealt:]), first)
    for seat in range(seats):
        game = _lay_books(game, seat)
    return _give_turn(game, first)


def _check_deck(deck: Sequence[Card], rules: Rules) -> None:
    pack = rules.pack
    for card, copies in Counter(deck).items():
        if card not in pack:
            raise SetupError(f"{card!r} in the deck is not a card of this pack")
        if copies > 1:
            raise SetupError(f"{card} is in the deck {copies} times")
    if missing := [card for card in pack if card not in deck]:
        raise SetupError(f"the deck lacks {' '.join(missing)}")


def _fault_in(game: GameState, move: Move) -> Fault | None:
    if game.over:
        return Fault.GAME_OVER
    if move.seat != game.turn:
        return Fault.OUT_OF_TURN
    if isinstance(move, Draw):
        return None if game.draw_due else Fault.MUST_ASK
    if game.draw_due:
        return Fault.MUST_DRAW
    if move.target not in range(len(game.hands)):
        return Fault.NO_SUCH_SEAT
    if move.target == move.seat:
        return Fault.ASKED_SELF
    if not game.hands[move.target]:
        return Fault.TARGET_HAS_NO_CARDS
    rules, hand, rank = game.rules, game.hands[move.seat], RANK_OF_FACE.get(move.face)
    if rank is None or rank not in map(rank_of, hand):
        return Fault.RANK_NOT_HELD
    if move.face not in rules.faces_of(rank):
        return Fault.NO_SUCH_FACE
    if move.face != rank and move.face in map(rules.face_of, hand):
        return Fault.FACE_HELD
    return None


def _ask(game: GameState, ask: Ask) -> GameState:
    theirs = game.hands[ask.target]
    # Sorted, because the order in which they were held is private.
    given = tuple(sorted(card for card in theirs if game.rules.face_of(card) == ask.face))
    asked = Asked(ask.seat, ask.target, ask.face, given)
    log = (*game.log, asked)
    if given:
        hands = _put(game.hands, ask.target, tuple(card for card in theirs if card not in given))
        hands = _put(hands, ask.seat, hands[ask.seat] + given)
        return _give_turn(_lay_books(replace(game, hands=hands, log=log), ask.seat), ask.seat)
    if game.pond:
        return replace(game, log=log, draw_due=Reason.GO_FISH)
    return _pass_after_miss(replace(game, log=log), asked)


def _draw(game: GameState, seat: int) -> GameState:
    assert game.draw_due
    if game.draw_due is Reason.EMPTY_HAND:
        count = min(game.rules.refill, len(game.pond))
        return _give_turn(_take(game, count, Drew(seat, count, game.draw_due)), seat)
    secret_draw = Drew(seat, 1, game.draw_due)
    if game.draw_due is Reason.NOBODY_TO_ASK:
        return _give_turn(_take(game, 1, secret_draw), seat + 1)
    miss = game.log[-1]
    assert isinstance(miss, Asked)
    if game.rules.face_of(game.pond[0]) == miss.face:
        return _give_turn(_take(game, 1, DrewLucky(seat, game.pond[0])), seat)
    return _pass_after_miss(_take(game, 1, secret_draw), miss)


def _take(game: GameState, count: int, event: Drew | DrewLucky) -> GameState:
    seat, cards = event.seat, game.pond[:count]
    game = replace(
        game,
        hands=_put(game.hands, seat, game.hands[seat] + cards),
        taken=_put(game.taken, seat, game.taken[seat] + cards),
        pond=game.pond[count:],
        log=(*game.log, event),
    )
    return _lay_books(game, seat)


def _lay_books(game: GameState, seat: int) -> GameState:
    rules, hand = game.rules, game.hands[seat]
    held = [rank_of(card) for card in hand]
    enough = {rank for rank in held if held.count(rank) >= rules.book_size}
    if not enough:
        return game
    made: list[Booked] = []
    # In rank order, so that the order of several books says nothing about the hand's.
    for rank in filter(enough.__contains__, rules.ranks_in_play):
        while cards := _book_in(hand, rank, rules):
            made.append(Booked(seat, rank, cards))
            hand = tuple(card for card in hand if card not in cards)
    return replace(
        game,
        hands=_put(game.hands, seat, hand),
        books=_put(game.books, seat, game.books[seat] + tuple(book.rank for book in made)),
        log=(*game.log, *made),
    )


def _book_in(hand: tuple[Card, ...], rank: Rank, rules: Rules) -> tuple[Card, ...]:
    """The longest held of each face, or nothing. Sorted, because that order is private."""
    faces = rules.faces_of(rank)
    each = rules.book_size // len(faces)
    cards = [
        card
        for face in faces
        for card in [card for card in hand if rules.face_of(card) == face][:each]
    ]
    return tuple(sorted(cards)) if len(cards) == rules.book_size else ()


def _pass_after_miss(game: GameState, miss: Asked) -> GameState:
    return _give_turn(game, miss.target if game.rules.turn_to_asked else miss.seat + 1)


def _give_turn(game: GameState, seat: int) -> GameState:
    """Give the turn to `seat`, or to the next one that is not out, and settle what it must do."""
    holders = sum(map(bool, game.hands))
    if not holders and not game.pond:
        return replace(game, turn=None, draw_due=None)
    seat %= len(game.hands)
    while not game.hands[seat] and not game.pond:
        seat = (seat + 1) % len(game.hands)
    if not game.hands[seat]:
        return replace(game, turn=seat, draw_due=Reason.EMPTY_HAND)
    return replace(game, turn=seat, draw_due=Reason.NOBODY_TO_ASK if holders == 1 else None)


def _put(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])
