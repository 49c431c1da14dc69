"""What ranks, creatures and cards are called, in each form that a sentence needs.

Other languages bend a rank for its article, preposition or case. So a sentence's placeholder names
a form, and the catalogues have every rank and creature in every form.
"""

from collections.abc import Iterator
from enum import Enum
from itertools import product

from django.utils.translation import pgettext, pgettext_lazy

from games.engine.cards import RANKS, Card, Face, Rank, rank_of, suit_of
from games.packs.pack import Pack
from games.players.languages import Form
from games.tables.wording import faces

_NAMED = {"A": "ace", "J": "jack", "Q": "queen", "K": "king"}
_CREATURES = dict(
    zip(
        RANKS,
        (
            ("a goldfish", "goldfish"),
            ("a duck", "ducks"),
            ("a frog", "frogs"),
            ("a turtle", "turtles"),
            ("a starfish", "starfish"),
            ("a crab", "crabs"),
            ("a seahorse", "seahorses"),
            ("an octopus", "octopuses"),
            ("a snail", "snails"),
            ("a jellyfish", "jellyfish"),
            ("a penguin", "penguins"),
            ("a flamingo", "flamingos"),
            ("a whale", "whales"),
        ),
        strict=True,
    )
)
_SUITS = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}
_COLOURS = {"C": "black", "D": "red"}
_ONE_CARD = "one card"


class Several(Enum):
    """Each is a placeholder and the context of what fills it."""

    HELD = "ranks"
    ASKED_FOR = "asked_ranks"
    IN_A_BOOK = "book_ranks"
    ALL = "the_ranks"


class Single(Enum):
    DRAWN = "card"
    LABEL = "card label"


CREATURES = {
    rank: (pgettext_lazy(Single.LABEL.value, one), pgettext_lazy(Several.HELD.value, several))
    for rank, (one, several) in _CREATURES.items()
}
_NOTES: dict[Several | Single, str] = {
    Several.HELD: "As in “Do you have any {ranks}?”, and alone as a label.",
    Several.ASKED_FOR: "As in “You asked Kim for {asked_ranks}.”",
    Several.IN_A_BOOK: "As in “You made a book of {book_ranks}!” It may include the “of”.",
    Several.ALL: "All those of the rank, as in “You caught {the_ranks}.”",
    Single.DRAWN: "As in “You drew {card}.”",
    Single.LABEL: "One card, named by itself.",
}


def ranks_called(face: Face, pack: Pack, form: Several = Several.HELD, pairs: bool = False) -> str:
    """As plain text: "7s" or "crabs"; of one card, "the 7 of clubs", or in pairs "a red 7"."""
    if not pack.standard:
        return faces.label(face, pack)
    if face in RANKS:
        return pgettext(form.value, _several(face, pack.pictured, form))
    suit = suit_of(face)
    english = _one_card(rank_of(face), pack.pictured, _COLOURS[suit] if pairs else "")
    return pgettext(_ONE_CARD, english).format(suit=pgettext("suit", _SUITS[suit]))


def in_a_sentence(face: Face, pack: Pack, form: Several, pairs: bool) -> str:
    """A pack's own words come as HTML, which says what language they are in."""
    if pack.standard:
        return ranks_called(face, pack, form, pairs)
    return faces.quoted(face, pack, this_card(form))


def this_card(form: Several = Several.HELD) -> str:
    if form is Several.ASKED_FOR:
        # Translators: Spoken in place of a picture, as in “Ask Kim for this card.”
        return pgettext("asked_ranks", "this card")
    # Translators: Spoken in place of a picture, as in “Do you have this card?”
    return pgettext("ranks", "this card")


def card_called(card: Card, pack: Pack, form: Single = Single.LABEL) -> str:
    if not pack.standard:
        return faces.label(card, pack)
    pictures = pack.pictured
    words = pgettext(form.value, _single(rank_of(card), pictures))
    return words if pictures else words.format(suit=pgettext("suit", _SUITS[suit_of(card)]))


def forms() -> Iterator[Form]:
    for form, note in _NOTES.items():
        for pictures in (False, True):
            for rank in RANKS:
                several = isinstance(form, Several)
                english = _several(rank, pictures, form) if several else _single(rank, pictures)
                yield Form(form.value, english, f"{note} It is also read aloud.")
    for pictures, rank, colour in product((False, True), RANKS, ("", *_COLOURS.values())):
        yield Form(
            _ONE_CARD,
            _one_card(rank, pictures, colour),
            "The one card asked for. It fills {ranks} and {asked_ranks}, so it must suit both.",
        )
    for suit in _SUITS.values():
        yield Form("suit", suit, "It fills {suit} in a card's name.")


def _several(rank: Rank, pictures: bool, form: Several | Single) -> str:
    words = _CREATURES[rank][1] if pictures else f"{_NAMED.get(rank, rank)}s"
    return f"the {words}" if form is Several.ALL else words


def _single(rank: Rank, pictures: bool) -> str:
    return _CREATURES[rank][0] if pictures else f"the {_NAMED.get(rank, rank)} of {{suit}}"


def _one_card(rank: Rank, pictures: bool, colour: str) -> str:
    noun = _CREATURES[rank][0].partition(" ")[2] if pictures else _NAMED.get(rank, rank)
    return f"a {colour} {noun}" if colour else f"the {noun} of {{suit}}"
