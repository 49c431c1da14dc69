"""What one seat may know. Computers and pages get this, and never the game itself."""

from dataclasses import dataclass

from games.engine.cards import Card, Face, Rank, in_order, rank_of
from games.engine.events import Asked, Event, Reason
from games.engine.moves import Ask
from games.engine.rules import Rules


@dataclass(frozen=True, slots=True)
class View:
    rules: Rules
    seat: int | None
    """None for an onlooker, who has no hand."""
    hand: tuple[Card, ...]
    """Longest held first."""
    taken: tuple[Card, ...]
    """Every card this seat was dealt or drew, in order."""
    hand_sizes: tuple[int, ...]
    books: tuple[tuple[Rank, ...], ...]
    pond: int
    turn: int | None
    """None once the game is over."""
    draw_due: Reason | None
    log: tuple[Event, ...]

    @property
    def seats(self) -> int:
        return len(self.hand_sizes)

    @property
    def over(self) -> bool:
        return self.turn is None

    @property
    def ranks_held(self) -> tuple[Rank, ...]:
        return tuple(dict.fromkeys(map(rank_of, in_order(self.hand))))

    @property
    def faces_wanted(self) -> tuple[Face, ...]:
        """All that this hand may ask for."""
        rules = self.rules
        if not rules.named:
            return self.ranks_held
        held = set(map(rules.face_of, self.hand)).difference(rules.alike)
        faces = [face for rank in self.ranks_held for face in rules.faces_of(rank)]
        return tuple([face for face in faces if face not in held])

    @property
    def targets(self) -> tuple[int, ...]:
        """The other seats that have cards."""
        return tuple(n for n, size in enumerate(self.hand_sizes) if size and n != self.seat)

    @property
    def legal_asks(self) -> tuple[Ask, ...]:
        """Empty unless this seat must ask now. Saved secrets rely on this order."""
        if self.seat is None or self.turn != self.seat or self.draw_due:
            return ()
        targets = self.targets
        return tuple(Ask(self.seat, n, face) for face in self.faces_wanted for n in targets)

    @property
    def questions(self) -> tuple[Asked, ...]:
        return tuple(event for event in self.log if isinstance(event, Asked))

    @property
    def books_left(self) -> int:
        return self.rules.total_books - sum(map(len, self.books))

    @property
    def winners(self) -> tuple[int, ...]:
        """All who are level with the most books. Empty until the game is over."""
        if not self.over:
            return ()
        most = max(map(len, self.books))
        return tuple(n for n, books in enumerate(self.books) if len(books) == most)

    @property
    def uncatchable(self) -> int | None:
        """The seat that would win alone even if one rival made every remaining book."""
        counts = [len(books) for books in self.books]
        second, best = sorted(counts)[-2:]
        return counts.index(best) if best > second + self.books_left else None

    def is_out(self, seat: int) -> bool:
        return not self.hand_sizes[seat] and not self.pond
