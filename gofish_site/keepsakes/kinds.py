"""Every kind of keepsake, and which one a game brings. Keys are stored, so never rename one."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Any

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


def _family(rank: Rank, key: str, young: str, name: Promise, manner: str) -> tuple[Kind, Kind]:
    grown = _kind(key, CREATURES[rank][0], manner, symbol=f"rank-{rank}")
    return grown, _kind(young, name, manner, parent=key)


def _kind(key: str, name: Promise, manner: str, **rest: Any) -> Kind:
    motion, sound, place = manner.split()
    return Kind(key, name, motion, sound, Place(place), **rest)


_FAMILIES = {
    row[0]: _family(*row)
    for row in (
        (
            "A",
            "goldfish",
            "baby-goldfish",
            pgettext_lazy("pond", "a baby goldfish"),
            "leap pop deep",
        ),
        ("2", "duck", "duckling", pgettext_lazy("pond", "a duckling"), "rock quack surface"),
        ("3", "frog", "tadpole", pgettext_lazy("pond", "a tadpole"), "hop croak surface"),
        ("4", "turtle", "baby-turtle", pgettext_lazy("pond", "a baby turtle"), "glide plod deep"),
        (
            "5",
            "starfish",
            "baby-starfish",
            pgettext_lazy("pond", "a baby starfish"),
            "spin ting bed",
        ),
        ("6", "crab", "baby-crab", pgettext_lazy("pond", "a baby crab"), "glide click bed"),
        (
            "7",
            "seahorse",
            "baby-seahorse",
            pgettext_lazy("pond", "a baby seahorse"),
            "hop peep deep",
        ),
        ("8", "octopus", "baby-octopus", pgettext_lazy("pond", "a baby octopus"), "puff pop bed"),
        ("9", "snail", "baby-snail", pgettext_lazy("pond", "a baby snail"), "puff plod bed"),
        (
            "10",
            "jelly",
            "baby-jellyfish",
            pgettext_lazy("pond", "a baby jellyfish"),
            "puff pop deep",
        ),
        (
            "J",
            "penguin",
            "penguin-chick",
            pgettext_lazy("pond", "a penguin chick"),
            "rock peep surface",
        ),
        (
            "Q",
            "flamingo",
            "flamingo-chick",
            pgettext_lazy("pond", "a flamingo chick"),
            "hop quack surface",
        ),
        ("K", "whale", "baby-whale", pgettext_lazy("pond", "a baby whale"), "leap song deep"),
    )
}
GROWN = {rank: grown for rank, (grown, _young) in _FAMILIES.items()}
YOUNG = [young for _grown, young in _FAMILIES.values()]
_OTHERS = (
    _kind("lily", pgettext_lazy("pond", "a water lily"), "puff ting surface", symbol="lily"),
    _kind("boat", pgettext_lazy("pond", "a sailing boat"), "glide toot surface"),
    _kind("rainbow", pgettext_lazy("pond", "a rainbow"), "puff ting sky", sky=True),
    _kind("hedgehog", pgettext_lazy("pond", "a hedgehog"), "spin peep bank"),
    _kind("otter", pgettext_lazy("pond", "an otter"), "rock peep surface"),
    _kind("sunflower", pgettext_lazy("pond", "a sunflower"), "rock ting bank"),
    _kind("moon", pgettext_lazy("pond", "the moon"), "rock song sky", sky=True),
    _kind("dragonfly", pgettext_lazy("pond", "a dragonfly"), "glide click sky"),
    _kind("reeds", pgettext_lazy("pond", "some reeds"), "rock breeze surface", symbol="reeds"),
    _kind("kite", pgettext_lazy("pond", "a kite"), "leap breeze sky"),
    _kind("swan", pgettext_lazy("pond", "a swan"), "glide toot surface"),
    _kind("apple-tree", pgettext_lazy("pond", "an apple tree"), "rock plod bank"),
    _kind("shell", pgettext_lazy("pond", "a pearl"), "puff ting bed"),
    _kind("snow", pgettext_lazy("pond", "a snow cloud"), "puff breeze sky", sky=True),
    _kind("seaweed", pgettext_lazy("pond", "some seaweed"), "rock pop bed"),
    _kind("dolphin", pgettext_lazy("pond", "a dolphin"), "leap click deep"),
    _kind("balloon", pgettext_lazy("pond", "a hot-air balloon"), "hop breeze sky"),
    _kind("coral", pgettext_lazy("pond", "some coral"), "puff pop bed"),
    _kind("windmill", pgettext_lazy("pond", "a windmill"), "rock breeze bank"),
    _kind("submarine", pgettext_lazy("pond", "a submarine"), "glide toot deep"),
    _kind("sunset", pgettext_lazy("pond", "a sunset"), "puff song sky", sky=True),
    _kind("treasure", pgettext_lazy("pond", "a treasure chest"), "hop ting bed"),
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
