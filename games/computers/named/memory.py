"""What the whole table has seen of each card, read from the public log."""

from collections import Counter
from collections.abc import Sequence

from games.engine.cards import Face, Rank
from games.engine.events import Asked, Booked, Drew, DrewLucky, Event, Reason
from games.engine.rules import Rules


class Hand:
    """Each card is in just one of three places. An unseen one is the set of faces it may have.

    A face is left out of a set only where that is proved: the real cards can always be matched
    one to one with the sets.
    """

    def __init__(self, faces: set[Face], size: int) -> None:
        self.shown: Counter[Face] = Counter()
        self.clues: dict[Rank, set[Face]] = {}
        """The card that let its holder ask for a rank of which they had shown none."""
        self.hidden = [set(faces) for _ in range(size)]

    def rule_out(self, *faces: Face) -> None:
        for card in (*self.clues.values(), *self.hidden):
            card.difference_update(faces)

    def add_clue(self, rank: Rank, faces: Sequence[Face]) -> None:
        possible = {face for face in faces if any(face in card for card in self.hidden)}
        self._strike(possible, min(self._candidates(possible), key=len))
        self.clues[rank] = possible

    def remove(self, face: Face, rank: Rank) -> None:
        if self.shown[face]:
            self.shown[face] -= 1
        elif face in self.clues.get(rank, ()):
            self._strike({face}, self.clues.pop(rank))
        else:
            self._strike({face}, min(self._candidates({face}), key=len))

    def _candidates(self, faces: set[Face]) -> list[set[Face]]:
        return [card for card in self.hidden if not card.isdisjoint(faces)]

    def _strike(self, faces: set[Face], struck: set[Face]) -> None:
        """Nobody saw which card had one of `faces`, so any that could have may now be `struck`."""
        self.hidden = [card for card in self.hidden if card is not struck]
        for card in self._candidates(faces):
            card |= struck


class CardMemory:
    """Reading a log in pieces is the same as reading it whole."""

    def __init__(self, rules: Rules, seats: int) -> None:
        self.rules = rules
        self.unbooked = Counter(map(rules.face_of, rules.pack))
        self.hands = [Hand(set(self.unbooked), rules.hand_size(seats)) for _ in range(seats)]
        self.questions = 0
        self.last_asked: dict[tuple[int, Face], int] = {}
        """The number of each seat's latest question for each face, and for each rank."""
        self._read = 0
        self._wanted = ""

    def read(self, log: Sequence[Event]) -> "CardMemory":
        """Catch up with `log`, which must begin with everything read so far."""
        for index in range(self._read, len(log)):
            match event := log[index]:
                case Asked():
                    self._asked(event)
                case Drew():
                    self._drew(event, log[index + 1] if index + 1 < len(log) else None)
                case DrewLucky():
                    self.hands[event.seat].shown[self._wanted] += 1
                case Booked():
                    self._booked(event)
        self._read = len(log)
        return self

    def has_shown(self, seat: int, rank: Rank) -> bool:
        hand = self.hands[seat]
        return rank in hand.clues or any(map(hand.shown.get, self.rules.faces_of(rank)))

    def _asked(self, asked: Asked) -> None:
        asker, target = self.hands[asked.seat], self.hands[asked.target]
        face, rank = asked.face, asked.rank
        if face != rank:
            asker.rule_out(face)
        if not self.has_shown(asked.seat, rank):
            asker.add_clue(rank, self.rules.faces_of(rank))
        for _ in asked.given:
            target.remove(face, rank)
            asker.shown[face] += 1
        if asked.given and self.rules.pairs:
            # Its partner would have made a pair with it.
            target.rule_out(*self.rules.faces_of(rank))
        else:
            target.rule_out(face)
        self.last_asked[asked.seat, face] = self.last_asked[asked.seat, rank] = self.questions
        self.questions += 1
        self._wanted = face

    def _drew(self, drew: Drew, following: Event | None) -> None:
        if drew.count == 1 and isinstance(following, Booked):
            faces = set(self.rules.faces_of(following.rank))
        else:
            faces = set(self.unbooked)
        if drew.reason is Reason.GO_FISH:
            faces.discard(self._wanted)
        self.hands[drew.seat].hidden += [set(faces) for _ in range(drew.count)]

    def _booked(self, booked: Booked) -> None:
        faces = list(map(self.rules.face_of, booked.cards))
        for face in faces:
            self.hands[booked.seat].remove(face, booked.rank)
        self.unbooked -= Counter(faces)
        if gone := [face for face in faces if face not in self.unbooked]:
            for hand in self.hands:
                hand.rule_out(*gone)
