"""What the whole table has seen of each hand, read from the public log."""

from collections.abc import Sequence

from games.engine.cards import RANKS, rank_of
from games.engine.events import Asked, Booked, Drew, DrewLucky, Event, Reason
from games.engine.rules import Rules

PLACE = {rank: place for place, rank in enumerate(RANKS)}


class Memory:
    """Ranks are numbered from 0 here. Reading a log in pieces is the same as reading it whole.

    Each card in a hand is either counted in `shown` or listed in `hidden`, as a weight per rank.
    A weight is 0 only where that is proved: the real cards can always be matched one to one with
    the hidden ones so that each has a positive weight for its rank.
    """

    def __init__(self, rules: Rules, seats: int) -> None:
        self.rules = rules
        ranks = rules.ranks
        self.shown = [[0] * ranks for _ in range(seats)]
        self.hidden = [[[1.0] * ranks for _ in range(rules.hand_size(seats))] for _ in range(seats)]
        self.unbooked = [4] * ranks
        self.questions = 0
        self.last_asked = [[-1] * ranks for _ in range(seats)]
        """The number of each seat's latest question for each rank, or -1."""
        self.last_denied = [[-1] * ranks for _ in range(seats)]
        """The number of the latest question put to each seat for each rank, or -1."""
        self._read = 0
        self._wanted = 0
        self._one_card_came = False

    def read(self, log: Sequence[Event]) -> "Memory":
        """Catch up with `log`, which must begin with everything read so far."""
        for index in range(self._read, len(log)):
            event = log[index]
            if isinstance(event, Asked):
                self._asked(event)
            elif isinstance(event, Drew):
                self._drew(event, log[index + 1] if index + 1 < len(log) else None)
            elif isinstance(event, DrewLucky):
                self.shown[event.seat][PLACE[rank_of(event.card)]] += 1
            else:
                self._booked(event)
        self._read = len(log)
        return self

    def _asked(self, asked: Asked) -> None:
        seat, target, rank = asked.seat, asked.target, PLACE[asked.rank]
        if not self.shown[seat][rank]:
            self._show(seat, rank)
        if self.rules.pairs:
            self._rule_out(seat, rank)
        for _ in range(len(asked.given) - self.shown[target][rank]):
            self._show(target, rank)
        self.shown[target][rank] = 0
        self.shown[seat][rank] += len(asked.given)
        self._rule_out(target, rank)
        self.last_asked[seat][rank] = self.last_denied[target][rank] = self.questions
        self.questions += 1
        self._wanted = rank
        self._one_card_came = True

    def _drew(self, drew: Drew, following: Event | None) -> None:
        seat, self._one_card_came = drew.seat, drew.count == 1
        if drew.count == 1 and isinstance(following, Booked):
            self.shown[seat][PLACE[following.rank]] += 1
            return
        # It made no book, so it is not the last card of a rank the drawer has shown.
        nearly = self.rules.book_size - 1
        card = [
            1.0 if left and shown < nearly else 0.0
            for left, shown in zip(self.unbooked, self.shown[seat], strict=True)
        ]
        if drew.reason is Reason.GO_FISH:
            card[self._wanted] = 0.0
        self.hidden[seat] += [card.copy() for _ in range(drew.count)]

    def _booked(self, booked: Booked) -> None:
        seat, rank, size = booked.seat, PLACE[booked.rank], self.rules.book_size
        for _ in range(size - self.shown[seat][rank]):
            self._show(seat, rank)
        self.shown[seat][rank] = 0
        self.unbooked[rank] -= size
        if not self.unbooked[rank]:
            for holder in range(len(self.hidden)):
                self._rule_out(holder, rank)
        elif self._one_card_came:
            # Only a deal or a refill can leave a third card behind a pair.
            self._rule_out(seat, rank)

    def _rule_out(self, seat: int, rank: int) -> None:
        for card in self.hidden[seat]:
            card[rank] = 0.0

    def _show(self, seat: int, rank: int) -> None:
        """One of the seat's hidden cards turns out to be of `rank`.

        Nobody saw which. The oldest candidate is struck off, and each of the others takes on its
        weights in proportion to the chance that it was really the one.
        """
        self.shown[seat][rank] += 1
        hidden = self.hidden[seat]
        candidates = [(n, card, sum(card)) for n, card in enumerate(hidden) if card[rank]]
        total = sum([card[rank] / size for _, card, size in candidates])
        first, oldest, oldest_size = candidates[0]
        for n, card, size in candidates[1:]:
            if card != oldest:
                # Short of 1, so that rounding cannot turn a guess into a proof.
                chance = min(card[rank] / size / total, 0.999)
                keep, take = 1 - chance, chance * size / oldest_size
                hidden[n] = [keep * a + take * b for a, b in zip(card, oldest, strict=True)]
        del hidden[first]
