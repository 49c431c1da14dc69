"""What one seat can prove about the other hands."""

from games.computers.memory import PLACE, Memory
from games.computers.named.belief import CardBelief
from games.engine.cards import Face, rank_of
from games.engine.view import View


class Belief:
    """The table's memory joined with the viewer's own hand. Ranks are numbered from 0.

    `memory`, if given, must have read nothing but earlier logs of the same game.
    """

    def __init__(self, view: View, memory: Memory | None = None) -> None:
        self.view = view
        self.memory = memory = (memory or Memory(view.rules, view.seats)).read(view.log)
        self.placed = list(memory.shown)
        """Per seat and rank, the cards seen there; for the viewer, the whole hand."""
        self.hidden = list(memory.hidden)
        if view.seat is not None:
            own = [0] * view.rules.ranks
            for card in view.hand:
                own[PLACE[rank_of(card)]] += 1
            self.placed[view.seat], self.hidden[view.seat] = own, []
        seen = map(sum, zip(*self.placed, strict=True))
        self.unseen: list[int] = [left - n for left, n in zip(memory.unbooked, seen, strict=True)]
        """Per rank, the cards that are in the pond or hidden in a hand."""

    def at_least(self, rank: int) -> list[int]:
        """Per seat, how many cards of `rank` it is proved to hold."""
        least = [placed[rank] for placed in self.placed]
        outside_pond = self.unseen[rank] - self.view.pond
        if outside_pond <= 0:
            return least
        room = [self.room(seat, rank) for seat in range(len(least))]
        spare = sum(room) - outside_pond
        return [n + max(0, fits - spare) for n, fits in zip(least, room, strict=True)]

    def room(self, seat: int, rank: int) -> int:
        """The most cards of `rank` that could be hidden in the seat's hand."""
        candidates = sum([1 for card in self.hidden[seat] if card[rank]])
        short_of_a_book = self.view.rules.book_size - 1 - self.placed[seat][rank]
        return min(candidates, short_of_a_book, self.unseen[rank])


def known_cards(view: View) -> tuple[tuple[Face, ...], ...]:
    """As `known_ranks`, but with a rank once for each card of it that is proved."""
    if view.rules.named:
        return CardBelief(view).known()
    belief = Belief(view)
    least = {rank: belief.at_least(PLACE[rank]) for rank in view.rules.ranks_in_play}
    return tuple(
        tuple(rank for rank, counts in least.items() for _ in range(counts[seat]))
        for seat in range(view.seats)
    )


def known_ranks(view: View) -> tuple[tuple[Face, ...], ...]:
    """Per seat, the ranks it is proved to hold, ace first. The viewer's own are all there.

    Under "Ask for one card" they are faces, with a bare rank where no face of it is proved.
    """
    return tuple(tuple(dict.fromkeys(cards)) for cards in known_cards(view))
