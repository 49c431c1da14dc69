"""How one person is spoken to: what ranks are called, and which seat is "you"."""

from dataclasses import dataclass
from html import escape

from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext_lazy

from games.engine.cards import RANKS, Card, Rank, rank_of, suit_of

_NAMES = {
    "A": (gettext_lazy("ace"), gettext_lazy("aces")),
    "J": (gettext_lazy("jack"), gettext_lazy("jacks")),
    "Q": (gettext_lazy("queen"), gettext_lazy("queens")),
    "K": (gettext_lazy("king"), gettext_lazy("kings")),
}
_CREATURES = (
    (gettext_lazy("a goldfish"), pgettext_lazy("plural", "goldfish")),
    (gettext_lazy("a duck"), gettext_lazy("ducks")),
    (gettext_lazy("a frog"), gettext_lazy("frogs")),
    (gettext_lazy("a turtle"), gettext_lazy("turtles")),
    (gettext_lazy("a starfish"), pgettext_lazy("plural", "starfish")),
    (gettext_lazy("a crab"), gettext_lazy("crabs")),
    (gettext_lazy("a seahorse"), gettext_lazy("seahorses")),
    (gettext_lazy("an octopus"), gettext_lazy("octopuses")),
    (gettext_lazy("a snail"), gettext_lazy("snails")),
    (gettext_lazy("a jellyfish"), pgettext_lazy("plural", "jellyfish")),
    (gettext_lazy("a penguin"), gettext_lazy("penguins")),
    (gettext_lazy("a flamingo"), gettext_lazy("flamingos")),
    (gettext_lazy("a whale"), gettext_lazy("whales")),
)
CREATURES = dict(zip(RANKS, _CREATURES, strict=True))
_SUITS = {
    "C": gettext_lazy("the {rank} of clubs"),
    "D": gettext_lazy("the {rank} of diamonds"),
    "H": gettext_lazy("the {rank} of hearts"),
    "S": gettext_lazy("the {rank} of spades"),
}


def ranks_called(rank: Rank, pictures: bool) -> str:
    """As in "Do you have any ...?": "7s" or "queens"; with pictures, "crabs"."""
    if pictures:
        return str(CREATURES[rank][1])
    return str(_NAMES[rank][1]) if rank in _NAMES else _("{number}s").format(number=rank)


def card_called(card: Card, pictures: bool) -> str:
    rank = rank_of(card)
    if pictures:
        return str(CREATURES[rank][0])
    return _SUITS[suit_of(card)].format(rank=_NAMES[rank][0] if rank in _NAMES else rank)


def name_tag(name: str) -> SafeString:
    """Isolated, so that a right-to-left name cannot reorder the sentence around it."""
    return SafeString(f'<bdi class="name" translate="no">{escape(name)}</bdi>')


@dataclass(frozen=True, slots=True)
class Voice:
    names: tuple[str, ...]
    faces: tuple[str, ...]
    you: int | None
    pictures: bool
    pairs: bool

    @property
    def others(self) -> list[int]:
        """The other seats in playing order, from the listener's left."""
        seats = len(self.names)
        if self.you is None:
            return list(range(seats))
        return [*range(self.you + 1, seats), *range(self.you)]

    @property
    def overheard(self) -> "Voice":
        """For what every listener hears alike, so that it need be worded only once."""
        return Voice(self.names, self.faces, None, self.pictures, self.pairs)

    def name(self, seat: int) -> SafeString:
        return name_tag(self.names[seat])

    def ranks(self, rank: Rank) -> str:
        return ranks_called(rank, self.pictures)

    def card(self, card: Card) -> str:
        return card_called(card, self.pictures)

    def about(self, seat: int, yours: str, theirs: str, **words: object) -> SafeString:
        """`yours` if `seat` is the listener's; otherwise `theirs`, which has a {name}."""
        return format_html(yours if seat == self.you else theirs, name=self.name(seat), **words)
