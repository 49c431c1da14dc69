"""Every kind of keepsake, and which one a game brings. Keys are stored, so never rename one."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum, auto

from django.utils.functional import Promise
from django.utils.translation import pgettext_lazy

from games.engine.cards import Rank
from games.tables.wording.ranks import CREATURES


class Place(StrEnum):
    SKY = auto()
    BANK = auto()
    SURFACE = auto()
    DEEP = auto()
    BED = auto()


@dataclass(frozen=True, slots=True)
class Kind:
    key: str
    name: Promise
    motion: str
    """A key of MOTIONS in js/keepsakes.js."""
    sound: str
    """A key of CALLS there."""
    place: Place
    symbol: str = ""
    """Its picture in the sprite. Without one, it has a file of its own in art/keepsakes/."""
    parent: str = ""
    sky: bool = False
    """A tap changes the weather."""


def _young(rank: Rank, key: str, name: Promise) -> Kind:
    """It moves, calls and lives as its parent does."""
    return replace(GROWN[rank], key=key, name=name, symbol="", parent=GROWN[rank].key)


GROWN = {
    rank: Kind(key, CREATURES[rank][0], motion, sound, place, symbol=f"rank-{rank}")
    for rank, key, motion, sound, place in (
        ("A", "goldfish", "leap", "pop", Place.DEEP),
        ("2", "duck", "rock", "quack", Place.SURFACE),
        ("3", "frog", "hop", "croak", Place.SURFACE),
        ("4", "turtle", "glide", "plod", Place.DEEP),
        ("5", "starfish", "spin", "ting", Place.BED),
        ("6", "crab", "glide", "click", Place.BED),
        ("7", "seahorse", "hop", "peep", Place.DEEP),
        ("8", "octopus", "puff", "pop", Place.BED),
        ("9", "snail", "puff", "plod", Place.BED),
        ("10", "jelly", "puff", "pop", Place.DEEP),
        ("J", "penguin", "rock", "peep", Place.SURFACE),
        ("Q", "flamingo", "hop", "quack", Place.SURFACE),
        ("K", "whale", "leap", "song", Place.DEEP),
    )
}
YOUNG = (
    _young("A", "baby-goldfish", pgettext_lazy("pond", "a baby goldfish")),
    _young("2", "duckling", pgettext_lazy("pond", "a duckling")),
    _young("3", "tadpole", pgettext_lazy("pond", "a tadpole")),
    _young("4", "baby-turtle", pgettext_lazy("pond", "a baby turtle")),
    _young("5", "baby-starfish", pgettext_lazy("pond", "a baby starfish")),
    _young("6", "baby-crab", pgettext_lazy("pond", "a baby crab")),
    _young("7", "baby-seahorse", pgettext_lazy("pond", "a baby seahorse")),
    _young("8", "baby-octopus", pgettext_lazy("pond", "a baby octopus")),
    _young("9", "baby-snail", pgettext_lazy("pond", "a baby snail")),
    _young("10", "baby-jellyfish", pgettext_lazy("pond", "a baby jellyfish")),
    _young("J", "penguin-chick", pgettext_lazy("pond", "a penguin chick")),
    _young("Q", "flamingo-chick", pgettext_lazy("pond", "a flamingo chick")),
    _young("K", "baby-whale", pgettext_lazy("pond", "a baby whale")),
)
_OTHERS = (
    Kind("lily", pgettext_lazy("pond", "a water lily"), "puff", "ting", Place.SURFACE, "lily"),
    Kind("boat", pgettext_lazy("pond", "a sailing boat"), "glide", "toot", Place.SURFACE),
    Kind("rainbow", pgettext_lazy("pond", "a rainbow"), "puff", "ting", Place.SKY, sky=True),
    Kind("hedgehog", pgettext_lazy("pond", "a hedgehog"), "spin", "peep", Place.BANK),
    Kind("otter", pgettext_lazy("pond", "an otter"), "rock", "peep", Place.SURFACE),
    Kind("sunflower", pgettext_lazy("pond", "a sunflower"), "rock", "ting", Place.BANK),
    Kind("moon", pgettext_lazy("pond", "the moon"), "rock", "song", Place.SKY, sky=True),
    Kind("dragonfly", pgettext_lazy("pond", "a dragonfly"), "glide", "click", Place.SKY),
    Kind("reeds", pgettext_lazy("pond", "some reeds"), "rock", "breeze", Place.SURFACE, "reeds"),
    Kind("kite", pgettext_lazy("pond", "a kite"), "leap", "breeze", Place.SKY),
    Kind("swan", pgettext_lazy("pond", "a swan"), "glide", "toot", Place.SURFACE),
    Kind("apple-tree", pgettext_lazy("pond", "an apple tree"), "rock", "plod", Place.BANK),
    Kind("shell", pgettext_lazy("pond", "a pearl"), "puff", "ting", Place.BED),
    Kind("snow", pgettext_lazy("pond", "a snow cloud"), "puff", "breeze", Place.SKY, sky=True),
    Kind("seaweed", pgettext_lazy("pond", "some seaweed"), "rock", "pop", Place.BED),
    Kind("dolphin", pgettext_lazy("pond", "a dolphin"), "leap", "click", Place.DEEP),
    Kind("balloon", pgettext_lazy("pond", "a hot-air balloon"), "hop", "breeze", Place.SKY),
    Kind("coral", pgettext_lazy("pond", "some coral"), "puff", "pop", Place.BED),
    Kind("windmill", pgettext_lazy("pond", "a windmill"), "rock", "breeze", Place.BANK),
    Kind("submarine", pgettext_lazy("pond", "a submarine"), "glide", "toot", Place.DEEP),
    Kind("sunset", pgettext_lazy("pond", "a sunset"), "puff", "song", Place.SKY, sky=True),
    Kind("treasure", pgettext_lazy("pond", "a treasure chest"), "hop", "ting", Place.BED),
)
KINDS = {kind.key: kind for kind in (*GROWN.values(), *YOUNG, *_OTHERS)}


def brought_by(caught: Iterable[Rank], owned: Counter[str]) -> Kind:
    """A creature that was caught for the first time, and otherwise whatever is due."""
    new = (GROWN[rank] for rank in caught if rank in GROWN and not owned[GROWN[rank].key])
    return next(new, None) or due(owned)


def due(owned: Counter[str]) -> Kind:
    """Young and other things take turns. Creatures that were never caught come by themselves."""
    grown = [kind for kind in GROWN.values() if not owned[kind.key]]
    young = [kind for kind in YOUNG if owned[kind.parent] and not owned[kind.key]]
    others = [kind for kind in _OTHERS if not owned[kind.key]]
    if len(grown) == len(GROWN):
        return grown[0]
    in_turn = (young, others, grown) if owned.total() % 2 else (others, young, grown)
    # When every kind has been found, the smallest brood grows.
    return next((kinds[0] for kinds in in_turn if kinds), None) or min(
        YOUNG, key=lambda kind: owned[kind.key]
    )


def still_to_find(owned: Counter[str], place: Place) -> Kind | None:
    """The creatures come first, whose outlines cost nothing to load."""
    return next((k for k in KINDS.values() if k.place is place and not owned[k.key]), None)
