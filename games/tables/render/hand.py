"""The parts of a hand: its stacks, and the faces from which a question is chosen."""

from itertools import groupby
from typing import NamedTuple

from games.engine.cards import RANK_OF_FACE, RANKS, SUITS, Card, Face, Rank, in_order, rank_of
from games.packs.pack import Pack
from games.players.languages import tag_of
from games.tables.wording import own_lines
from games.tables.wording.lists import in_a_row
from games.tables.wording.ranks import card_called, ranks_called

BACK_ROW = RANKS[:6]
"""In a hand of two rows, a rank is always in the same one."""


class Need(NamedTuple):
    """A face that may be asked for."""

    face: Face
    pack: Pack
    pairs: bool = False

    @property
    def called(self) -> str:
        return ranks_called(self.face, self.pack, pairs=self.pairs)

    @property
    def in_question(self) -> str:
        """A whole set is never asked for, so it has its plain name until a face is chosen."""
        one_face = self.pack.sets and len(self.pack.faces_named(self.face)) == 1
        return own_lines.called(self.face, self.pack) if one_face else self.called

    @property
    def language(self) -> str:
        """A screen reader needs it, unless the words are in the page's own."""
        return tag_of(self.pack.language) if self.pack.sets else ""


class Stack(NamedTuple):
    """The cards of one rank in a hand."""

    rank: Rank
    cards: tuple[Card, ...]
    pack: Pack
    wanted: tuple[Face, ...] = ()
    """The faces that it lacks, under "Ask for one card"."""
    pairs: bool = False
    """Whether those are partners."""

    @property
    def need(self) -> Need:
        """What a tap on it asks for. Of several faces, one has yet to be chosen."""
        return Need(self.wanted[0] if len(self.wanted) == 1 else self.rank, self.pack, self.pairs)

    @property
    def low(self) -> bool:
        return self.rank in BACK_ROW

    @property
    def family(self) -> bool:
        return bool(self.pack.sets) and len(self.pack.set_of(self.rank).faces) == len(SUITS)

    @property
    def described(self) -> str:
        pack = self.pack
        if self.wanted and pack.pictured:
            return in_a_row([Need(card, pack, self.pairs).called for card in self.cards])
        return in_a_row([card_called(card, pack) for card in self.cards])


class Hand(NamedTuple):
    cards: tuple[Card, ...]
    """Longest held first."""
    pack: Pack
    wanted: tuple[Face, ...] = ()
    pairs: bool = False

    @property
    def stacks(self) -> list[Stack]:
        pack, wanted = self.pack, _by_rank(self.wanted) if self.wanted else {}
        stacks = [
            Stack(rank, tuple(alike), pack, wanted.get(rank, ()), self.pairs)
            for rank, alike in groupby(in_order(self.cards), rank_of)
        ]
        if pack.sets:
            # As they came. In the order of their sets, a card's place would tell its partner.
            ranks = list(map(rank_of, self.cards))
            stacks.sort(key=lambda stack: ranks.index(stack.rank))
        return stacks

    @property
    def low_ranks(self) -> int:
        return len(set(map(rank_of, self.cards)).intersection(BACK_ROW))


class Needs(NamedTuple):
    """The faces that each stack lacks, where there are several. It is empty between turns."""

    wanted: tuple[Face, ...]
    pack: Pack

    @property
    def choices(self) -> list[tuple[Rank, list[Need]]]:
        return [
            (rank, [Need(face, self.pack) for face in faces])
            for rank, faces in _by_rank(self.wanted).items()
            if len(faces) > 1
        ]


def _by_rank(faces: tuple[Face, ...]) -> dict[Rank, tuple[Face, ...]]:
    return {rank: tuple(alike) for rank, alike in groupby(faces, RANK_OF_FACE.__getitem__)}
