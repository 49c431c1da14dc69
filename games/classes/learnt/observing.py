"""What the people in one game were seen to do with each card."""

from collections.abc import Iterator, Mapping
from enum import Enum, auto
from typing import NamedTuple

from django.utils.safestring import SafeString

from games.engine import cards as engine
from games.engine.events import Asked, Booked
from games.packs.pack import CardSet, Face
from games.players.languages import active_language
from games.tables.play import journal
from games.tables.play.state import Setup, TableState
from games.tables.render.cards import PackChip
from games.tables.render.drawing import draw
from games.tables.render.figures import ANY_LANGUAGE
from games.tables.wording.ranks import card_called, ranks_called


class Card(NamedTuple):
    """It is the same in every game, whichever rank stood for it there."""

    face: Face
    of_set: CardSet
    language: str

    @property
    def text(self) -> str:
        return f"{self.face.emoji} {self.face.words}".strip()

    @property
    def chip(self) -> SafeString:
        return draw(PackChip((self.face,), self.language, brief=False), ANY_LANGUAGE)


class Deed(Enum):
    ASKED = auto()
    MATCHED = auto()
    RIGHT = auto()
    WRONG = auto()


class Observation(NamedTuple):
    player: int
    deed: Deed
    card: Card
    instead: Card | None = None
    """What a wrong first tap was on, unless it was "Go fish!"."""


def observations(
    state: TableState, takeovers: Mapping[int, int], taps: Mapping[int, tuple[int, engine.Card]]
) -> Iterator[Observation]:
    """`takeovers` has each latecomer's first move by seat, and `taps` a player and card by step.

    A computer's or a stand-in's moves are nobody's, and nor is a book that was dealt.
    """
    assert state.game
    setup, step, mover = state.setup, 0, None
    for event in state.game.log:
        if isinstance(event, Booked):
            if mover:
                for face in dict.fromkeys(map(setup.rules.face_of, event.cards)):
                    yield Observation(mover, Deed.MATCHED, card_of(face, setup))
            continue
        # Every move is one event, followed by its books.
        own = not journal.by_computer(state.moves[step]) and step >= takeovers.get(event.seat, 0)
        step, mover = step + 1, state.seats[event.seat].player_id if own else None
        if isinstance(event, Asked):
            if mover:
                yield Observation(mover, Deed.ASKED, card_of(event.face, setup))
            if step in taps:
                yield _answer(event, *taps[step], setup)


def card_of(face: engine.Face, setup: Setup) -> Card:
    """Numbers and creatures are worded for the reader, as a pack of them would be."""
    pack, rank = setup.pack, engine.RANK_OF_FACE[face]
    if not pack.standard:
        return Card(pack.face_of(face), pack.set_of(rank), pack.language)
    art = f"sprite#rank-{rank}"
    whole = Face(card_called(f"{rank}C", pack) if pack.pictured else rank, art=art)
    one = Face(ranks_called(face, pack, pairs=setup.rules.pairs), art=art)
    return Card(whole if face == rank else one, CardSet((whole,)), active_language())


def cards_dealt(setup: Setup) -> list[Card]:
    rules = setup.rules
    return [card_of(face, setup) for rank in rules.ranks_in_play for face in rules.faces_of(rank)]


def _answer(asked: Asked, player: int, tapped: engine.Card, setup: Setup) -> Observation:
    card = card_of(asked.face, setup)
    if tapped in asked.given or not (tapped or asked.given):
        return Observation(player, Deed.RIGHT, card)
    instead = card_of(setup.rules.face_of(tapped), setup) if tapped else None
    return Observation(player, Deed.WRONG, card, instead)
