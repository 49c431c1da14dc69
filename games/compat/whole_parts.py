"""Released functions that drew whole the parts which are now drawn in pieces."""

from typing import NamedTuple

from django.utils.safestring import SafeString

from games.engine.cards import Card, Rank
from games.players.languages import active_language
from games.tables.render import pieces


class SeatLook(NamedTuple):
    number: int
    name: str
    face: str
    stand_in: bool
    robot: bool
    cards: int
    books: tuple[Rank, ...]
    known: tuple[Rank, ...] | None
    turn: bool
    out: bool
    crowned: bool


def seat(look: SeatLook, pictures: bool, pairs: bool, own_token: str) -> SafeString:
    number, name, face, stand_in, robot, cards, books, known, turn, out, crowned = look
    sitter = pieces.SeatFacts(
        number, name, 0, face, 0, stand_in, robot, False, pictures, pairs, own_token
    )
    row = pieces.seat(active_language(), sitter, cards, len(books), turn, out, crowned, known)
    return SafeString("".join(row))


def pond(count: int) -> SafeString:
    return SafeString("".join(pieces.pond(active_language(), count)))


def hand(cards: tuple[Card, ...], pictures: bool) -> SafeString:
    return SafeString("".join(pieces.hand(active_language(), cards, pictures)))
