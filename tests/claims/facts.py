"""What happened in a game, worked out from its record. It imports nothing of the site."""

import json
from collections import Counter
from dataclasses import dataclass, field

RANKS = ["A", *map(str, range(2, 11)), "J", "Q", "K"]


def rank_of(name):
    """Of a card or a face."""
    return name.rstrip("CDHS")


@dataclass
class Move:
    """A question or a draw, with the table as it was just before."""

    seat: int
    index: int
    hands: list
    pond: int
    shown: list
    """By seat: the faces that everybody has seen it to hold."""
    cards: list = field(default_factory=list)
    """Handed over, or drawn."""
    books: list = field(default_factory=list)
    """The rank of each that it made."""
    why: str = ""
    """Of a draw: fish, lucky, empty or alone."""


@dataclass
class Question(Move):
    number: int = 0
    target: int = 0
    face: str = ""
    draws: list = field(default_factory=list)
    """Everybody's, up to the next question."""

    @property
    def lucky(self):
        return bool(self.draws) and self.draws[0].why == "lucky"

    @property
    def caught(self):
        return bool(self.cards) or self.lucky

    @property
    def made_book(self):
        return bool(self.draws[0].books if self.lucky else self.books)


@dataclass
class Book:
    seat: int
    rank: str
    cards: list
    move: int
    """-1 if it was dealt."""
    question: int | None


class Game:
    def __init__(self, line):
        record = json.loads(line)
        classic = {"book_size": 4, "ranks": 13, "refill": 1, "alike": []}
        self.rules = rules = classic | record.get("rules", {})
        self.seats, self.pairs = record["players"], rules["book_size"] == 2
        self.moves, self.questions, self.books = [], [], []
        size = 7 if self.seats <= 3 else 5
        if rules["ranks"] < 13:
            size = min(5 if self.seats <= 3 else 4, rules["ranks"] * 4 // (self.seats + 1))
        deck, dealt = record["deck"], size * self.seats
        self._hands = [deck[seat : dealt : self.seats] for seat in range(self.seats)]
        self._pond, self._shown = deck[dealt:], [set() for _ in self._hands]
        for seat in range(self.seats):
            self._lay_books(seat)
        turn = self._settle(record.get("first", 0))
        for seat, target, face in record["asks"]:
            assert seat == turn
            turn = self._settle(self._ask(seat, target, face))
        assert turn is None, "the game is not finished"
        self.scores = [len(self.ranks_booked(seat)) for seat in range(self.seats)]
        self.winners = [seat for seat, n in enumerate(self.scores) if n == max(self.scores)]

    def face_of(self, card):
        rank = rank_of(card)
        if not self.rules.get("named") or rank in self.rules["alike"]:
            return rank
        return rank + "CD"[card[-1] in "DH"] if self.pairs else card

    def faces_of(self, rank):
        return {self.face_of(rank + suit) for suit in "CDHS"}

    def ranks_booked(self, seat):
        return [book.rank for book in self.books if book.seat == seat]

    def holds(self, move, seat, face):
        return face in map(self.face_of, move.hands[seat])

    def choices(self, question):
        """Each (target, face) that could have been asked for."""
        hand = question.hands[question.seat]
        faces = {face for card in hand for face in self.faces_of(rank_of(card))}
        faces = {f for f in faces if f in RANKS or f not in map(self.face_of, hand)}
        targets = [n for n, cards in enumerate(question.hands) if cards and n != question.seat]
        return [(target, face) for target in targets for face in sorted(faces)]

    def plainly_sure(self, question):
        """The choices that had been seen to hit, or that could be in no other hand."""
        choices = self.choices(question)
        if not question.pond and len({target for target, _face in choices}) == 1:
            return choices
        return [(target, face) for target, face in choices if face in question.shown[target]]

    def _note(self, kind, seat, **more):
        hands, shown = [[*hand] for hand in self._hands], [{*faces} for faces in self._shown]
        self.moves.append(kind(seat, len(self.moves), hands, len(self._pond), shown, **more))
        return self.moves[-1]

    def _ask(self, seat, target, face):
        """Returns whose turn it is next."""
        question = self._note(Question, seat, number=len(self.questions), target=target, face=face)
        self.questions.append(question)
        question.cards = [card for card in self._hands[target] if self.face_of(card) == face]
        self._hands[target] = [card for card in self._hands[target] if card not in question.cards]
        self._hands[seat] += question.cards
        self._shown[target].discard(face)
        if face in RANKS or question.cards:
            self._shown[seat].add(face)
        elif self.pairs:
            self._shown[seat] |= self.faces_of(rank_of(face)) - {face}
        question.books = self._lay_books(seat)
        if not question.cards and self._pond:
            self._draw(seat, 1, "lucky" if self.face_of(self._pond[0]) == face else "fish")
        if question.caught:
            return seat
        return target if self.rules.get("turn_to_asked") else seat + 1

    def _draw(self, seat, count, why):
        draw = self._note(Move, seat, cards=self._pond[:count], why=why)
        self._pond = self._pond[count:]
        self._hands[seat] += draw.cards
        if why == "lucky":
            self._shown[seat].add(self.face_of(draw.cards[0]))
        draw.books = self._lay_books(seat)
        if self.questions:
            self.questions[-1].draws.append(draw)

    def _settle(self, seat):
        """Makes the draws that are due. Returns who must ask, or None at the end."""
        while self._pond or any(self._hands):
            seat %= self.seats
            if self._hands[seat] and sum(map(bool, self._hands)) > 1:
                return seat
            if self._pond and not self._hands[seat]:
                self._draw(seat, self.rules["refill"], "empty")
                continue
            if self._pond:
                self._draw(seat, 1, "alone")
            seat += 1
        return None

    def _lay_books(self, seat):
        made = []
        for rank in RANKS:
            while cards := self._book_in(self._hands[seat], rank):
                self._hands[seat] = [card for card in self._hands[seat] if card not in cards]
                self._shown[seat] -= self.faces_of(rank)
                latest = len(self.questions) - 1 if self.questions else None
                self.books.append(Book(seat, rank, cards, len(self.moves) - 1, latest))
                made.append(rank)
        return made

    def _book_in(self, hand, rank):
        size, taken, cards = self.rules["book_size"], Counter(), []
        for card in hand:
            face = rank_of(card) == rank and self.face_of(card)
            if face and taken[face] < size // len(self.faces_of(rank)):
                taken[face] += 1
                cards.append(card)
        return cards if len(cards) == size else []
