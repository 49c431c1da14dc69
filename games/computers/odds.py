"""The chances of the cards that cannot be placed by proof. These are estimates."""

from operator import mul

from games.computers.belief import Belief

ROUNDS = 3
ROUNDS_LATE = 8
"""A small pond absorbs less of the error, so the fit needs longer."""
SMALL_POND = 6


class Odds:
    """Proportional fitting: each hidden card is one card, and each rank has its unseen count."""

    def __init__(self, belief: Belief) -> None:
        self._unseen = unseen = belief.unseen
        pond = belief.view.pond
        cards = [card for hand in belief.hidden for card in hand]
        sizes = [1] * len(cards)
        if pond:
            cards.append([1.0] * len(unseen))
            sizes.append(pond)
        columns = list(zip(*cards, strict=True)) or [()] * len(unseen)
        by_rank = [float(count) for count in unseen]
        for _ in range(ROUNDS if pond > SMALL_POND else ROUNDS_LATE):
            by_card = [
                size / sum(map(mul, card, by_rank), 0.0)
                for size, card in zip(sizes, cards, strict=True)
            ]
            by_rank = [
                count / sum(map(mul, column, by_card), 0.0) if count else 0.0
                for count, column in zip(unseen, columns, strict=True)
            ]
        self._columns, self._by_card, self._by_rank = columns, by_card, by_rank
        self._pond = by_card[-1] if pond else 0.0
        self._spans = []
        start = 0
        for hand in belief.hidden:
            self._spans.append(slice(start, start + len(hand)))
            start += len(hand)

    def in_pond(self, rank: int) -> float:
        """How many cards of `rank` the pond is expected to hold."""
        return self._pond * self._by_rank[rank]

    def hidden_counts(self, seat: int, rank: int) -> tuple[float, float, float, float]:
        """The chances that 0, 1, 2 and 3 cards of `rank` are hidden in the seat's hand.

        `rank` must be one that the viewer holds, so that at most three are unseen. The cards are
        turned over one by one, which is exact when nothing tells them apart.
        """
        none, one, two, three = 1.0, 0.0, 0.0, 0.0
        unseen = self._unseen[rank]
        if unseen:
            span, scale, rest = self._spans[seat], self._by_rank[rank] / unseen, 1.0
            for weight in map(mul, self._columns[rank][span], self._by_card[span]):
                if weight:
                    share = weight * scale
                    each = share / rest if share < rest else 1.0
                    rest -= share
                    first = none * min(1.0, unseen * each)
                    second = one * min(1.0, (unseen - 1) * each)
                    third = two * each if unseen > 2 else 0.0
                    none -= first
                    one += first - second
                    two += second - third
                    three += third
        return none, one, two, three
