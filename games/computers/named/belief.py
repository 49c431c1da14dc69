"""What one seat can prove about where each face is, and the odds of the rest."""

from collections import Counter
from collections.abc import Sequence
from operator import mul

from games.computers.named.memory import CardMemory
from games.engine.cards import RANK_OF_FACE, Face, Rank
from games.engine.view import View

ROUNDS = 6


class CardBelief:
    """The table's memory joined with the viewer's own hand.

    `memory`, if given, must have read nothing but earlier logs of the same game.
    """

    def __init__(self, view: View, memory: CardMemory | None = None) -> None:
        self.view = view
        self.memory = memory = (memory or CardMemory(view.rules, view.seats)).read(view.log)
        self.placed = [+hand.shown for hand in memory.hands]
        """Per seat, the faces seen there or settled by a clue; for the viewer, the whole hand."""
        if view.seat is not None:
            self.placed[view.seat] = Counter(map(view.rules.face_of, view.hand))
        self.unseen = memory.unbooked.copy()
        """Per face, the cards that are in the pond or hidden in a hand."""
        for placed in self.placed:
            self.unseen -= placed
        others = {seat: hand for seat, hand in enumerate(memory.hands) if seat != view.seat}
        clues = [(seat, clue) for seat, hand in others.items() for clue in hand.clues.values()]
        self._settle(clues)
        self.hidden: list[list[set[Face]]] = [[] for _ in self.placed]
        """Per seat, the faces that each of its other cards may have."""
        for seat, hand in others.items():
            possible = self.unseen.keys() - self._would_make_a_book(seat)
            cards = (*hand.hidden, *(clue for holder, clue in clues if holder == seat))
            self.hidden[seat] = [card & possible for card in cards]

    def _settle(self, clues: list[tuple[int, set[Face]]]) -> None:
        """Place and remove each clue that only one face still fits, which may settle another."""
        for seat, clue in clues:
            if len(faces := clue & self.unseen.keys()) == 1:
                self.placed[seat].update(faces)
                self.unseen -= Counter(faces)
                clues.remove((seat, clue))
                return self._settle(clues)
        return None

    def _would_make_a_book(self, seat: int) -> set[Face]:
        rules, placed = self.view.rules, self.placed[seat]
        held = Counter(RANK_OF_FACE[face] for face in placed.elements())
        nearly = (rank for rank, count in held.items() if count >= rules.book_size - 1)
        return {f for rank in nearly for f in rules.faces_of(rank) if f == rank or f not in placed}

    def bounds(self, face: Face) -> list[tuple[int, int]]:
        """Per seat, the fewest and the most cards with `face` that it can hold."""
        unseen = self.unseen[face]
        if not unseen:
            return [(placed[face], placed[face]) for placed in self.placed]
        room = [min(unseen, sum([face in card for card in cards])) for cards in self.hidden]
        spare = sum(room) + self.view.pond - unseen
        return [
            (placed[face] + max(0, fits - spare), placed[face] + fits)
            for placed, fits in zip(self.placed, room, strict=True)
        ]

    def known(self) -> tuple[tuple[Face, ...], ...]:
        """Per seat, the faces it is proved to hold, or the rank where only that is proved."""
        known: list[list[Face | Rank]] = [[] for _ in self.placed]
        for rank in self.view.rules.ranks_in_play:
            bounds = {face: self.bounds(face) for face in self.view.rules.faces_of(rank)}
            for seat, hand in enumerate(self.memory.hands):
                faces = [face for face in bounds if bounds[face][seat][0]]
                known[seat] += faces or [rank] * (rank in hand.clues)
        return tuple(map(tuple, known))

    def expected(self) -> dict[Face, list[float]]:
        """Per unseen face, how many are expected to be hidden in each hand and, last, the pond.

        Proportional fitting: each hidden card is one card, and each face has its unseen count.
        """
        faces, counts = list(self.unseen), list(self.unseen.values())
        groups = Counter(
            (seat, frozenset(card)) for seat, cards in enumerate(self.hidden) for card in cards
        )
        if self.view.pond:
            groups[self.view.seats, frozenset(faces)] = self.view.pond
        rows = [[float(face in card) for face in faces] for _, card in groups]
        columns = list(zip(*rows, strict=True))
        by_face = list(map(float, counts))
        for _ in range(ROUNDS):
            by_row = _scales(list(groups.values()), rows, by_face)
            by_face = _scales(counts, columns, by_row)
        expected = {face: [0.0] * (self.view.seats + 1) for face in faces}
        for (place, card), scale in zip(groups, by_row, strict=True):
            for face, share in zip(faces, by_face, strict=True):
                if face in card:
                    expected[face][place] += scale * share
        return expected


def _scales(
    totals: list[int], lines: Sequence[Sequence[float]], across: list[float]
) -> list[float]:
    return [total / sum(map(mul, line, across)) for total, line in zip(totals, lines, strict=True)]
