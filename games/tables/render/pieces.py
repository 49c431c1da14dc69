"""The parts that most moves change, each as a row of pieces of HTML.

A piece depends on so little that it is drawn once for all tables, and a screen is sent only the
pieces that it lacks. `language` is the active one: it is passed in only to key the caches.
"""

from functools import cache, lru_cache
from itertools import groupby
from typing import NamedTuple, TypeAlias

from django.utils.translation import gettext

from games.engine.cards import RANKS, Card, Rank, in_order, rank_of
from games.engine.events import Asked
from games.tables.render import figures
from games.tables.render.engine import macros, render
from games.tables.render.fragments import book_chips, card_face
from games.tables.wording import story, talk
from games.tables.wording.lists import in_a_row
from games.tables.wording.ranks import Several
from games.tables.wording.rules import books_counted, cards_counted, wins_counted
from games.tables.wording.voice import Voice, card_called, ranks_called

Pieces: TypeAlias = tuple[str, ...]

BACK_ROW = RANKS[:6]
"""In a hand of two rows, a rank is always in the same one."""
FLOAT_SINGLY = 8
"""A pond of more cards than this shows two for every five of the rest."""
SHORT_QUESTION = 19
"""Letters of names and rank. A seat's last question with more is told in pictures."""


class SeatFacts(NamedTuple):
    """What no move changes about a seat."""

    number: int
    name: str
    name_break: int
    """Where the name's second line begins, if it needs one."""
    face: str
    hat: int
    stand_in: bool
    robot: bool
    may_be_away: bool
    pictures: bool
    pairs: bool
    own_token: str
    """The table's, for the viewer's own seat alone."""


@lru_cache(maxsize=8192)
def _piece(language: str, template: str, macro: str, *values: object) -> str:
    return str(getattr(macros(template), macro)(*values))


def seat(
    language: str,
    sitter: SeatFacts,
    cards: int,
    books: int,
    turn: bool,
    out: bool,
    crowned: bool,
    known: tuple[Rank, ...] | None = None,
    won: bool = False,
    wins: int | None = None,
) -> Pieces:
    """`known` is what the memory helper shows, and `wins` those at this table once it is over."""
    number, name, name_break, face, hat, stand_in, robot, away, pictures, pairs, token = sitter
    own, helped = bool(token), known is not None
    return (
        _piece("", "seat", "opening", number, face, token),
        _piece("", "seat", "standing", own, turn, out, helped, won, cards, books),
        _sitter(face, hat, won),
        figures.fan(cards),
        _badges(face, crowned or won, stand_in, robot, away),
        _piece(language, "seat", "plate", own, (name[:name_break], name[name_break:])),
        _score(language, books, pairs),
        _tally(language, 0 if own else cards, wins),
        "" if known is None else macros("seat").known(book_chips(known, pictures)),
        _piece(language, "seat", "closing", own, turn, out, robot, away),
    )


@lru_cache(maxsize=256)
def _sitter(face: str, hat: int, won: bool) -> str:
    return str(macros("seat").sitter(figures.behind_fan(face, "pleased" * won, hat)))


@lru_cache(maxsize=256)
def _badges(face: str, *badges: bool) -> str:
    return str(macros("seat").badges(figures.before_fan(face), *badges))


@lru_cache(maxsize=512)
def _score(language: str, books: int, pairs: bool) -> str:
    return str(macros("seat").score(books, books_counted(books, pairs)))


@lru_cache(maxsize=512)
def _tally(language: str, cards: int, wins: int | None) -> str:
    if wins is not None:
        return str(macros("seat").wins(wins, wins_counted(wins)))
    return str(macros("seat").holding(cards, cards_counted(cards))) if cards else ""


def pond(language: str, count: int, shared_token: str = "") -> Pieces:
    """Given a token, a tap without scripts stops to show the card before the curtain falls."""
    afloat = min(count, FLOAT_SINGLY + (count - FLOAT_SINGLY) * 2 // 5)
    return (
        _piece("", "pond", "opening", shared_token),
        _piece("", "pond", "floats", afloat),
        _piece("", "pond", "label"),
        _piece(language, "pond", "count", count),
    )


def hand(language: str, cards: tuple[Card, ...], pictures: bool) -> Pieces:
    by_rank = {rank: tuple(alike) for rank, alike in groupby(in_order(cards), rank_of)}
    return (
        _piece("", "hand", "opening", len(by_rank), len(by_rank.keys() & BACK_ROW)),
        *[_stack(language, alike, pictures) for alike in by_rank.values()],
        _piece("", "hand", "closing"),
    )


@lru_cache(maxsize=2048)
def _stack(language: str, cards: tuple[Card, ...], pictures: bool) -> str:
    rank = rank_of(cards[0])
    return render(
        "stack",
        rank=rank,
        low=rank in BACK_ROW,
        called=ranks_called(rank, pictures),
        described=in_a_row([card_called(card, pictures) for card in cards]),
        cards=[(card, card_face(card)) for card in cards],
    )


@cache
def no_last_question(number: int) -> str:
    return str(macros("last_question").empty(number))


def last_question(language: str, voice: Voice, asked: Asked, lucky: bool) -> Pieces:
    seat, target, rank = asked.seat, asked.target, asked.rank
    letters = _letters_in(language, rank, voice.pictures)
    letters += sum([len(voice.names[n]) for n in (seat, target) if n != voice.you])
    outcome = "caught" if asked.given or lucky else "missed"
    return (
        _piece("", "last_question", "opening", seat, outcome, letters > SHORT_QUESTION),
        story.question_told(asked, voice),
        _outcome(language, bool(asked.given), lucky),
        _piece("", "last_question", "wish", rank),
        _piece("", "last_question", "target", figures.portrait_of(voice, target)),
        _piece("", "last_question", "closing", outcome),
    )


@lru_cache(maxsize=256)
def _letters_in(language: str, rank: Rank, pictures: bool) -> int:
    """The rank's, and those by which the sentence around it is longer than in English."""
    sentence = "{name} asked you for {asked_ranks}."
    longer = max(0, len(gettext(sentence)) - len(sentence))
    return len(ranks_called(rank, pictures, Several.ASKED_FOR)) + longer


@lru_cache(maxsize=64)
def _outcome(language: str, caught: bool, lucky: bool) -> str:
    return str(macros("last_question").answer(talk.outcome(caught, lucky)))
