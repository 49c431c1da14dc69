"""Every kind of keepsake, and which one a game brings. Keys are stored, so never rename one."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum, auto

from django.utils.functional import Promise
from django.utils.translation import pgettext_lazy

from games.engine.cards import Rank
from games.tables.wording.ranks import CREATURES


class Place(StrEnum):
    SKY = auto()
    BANK = auto()
    WATER = auto()


@dataclass(frozen=True, slots=True)
class Kind:
    key: str
    name: Promise
    motion: str
    """A key of MOTIONS in js/keepsakes.js."""
    sound: str
    """A key of CALLS there."""
    place: Place = Place.WATER
    symbol: str = ""
    """Its picture in the sprite. Without one, it has a file of its own in art/keepsakes/."""
    parent: str = ""
    sky: bool = False
    """A tap changes the weather."""


def _family(
    rank: Rank, key: str, young: str, name: Promise, motion: str, sound: str
) -> tuple[Kind, Kind]:
    grown = Kind(key, CREATURES[rank][0], motion, sound, symbol=f"rank-{rank}")
    return grown, Kind(young, name, motion, sound, parent=key)


_FAMILIES = {
    rank: _family(rank, key, young, name, motion, sound)
    for rank, key, young, name, motion, sound in (
        ("A", "goldfish", "baby-goldfish", pgettext_lazy("pond", "a baby goldfish"), "leap", "pop"),
        ("2", "duck", "duckling", pgettext_lazy("pond", "a duckling"), "rock", "quack"),
        ("3", "frog", "tadpole", pgettext_lazy("pond", "a tadpole"), "hop", "croak"),
        ("4", "turtle", "baby-turtle", pgettext_lazy("pond", "a baby turtle"), "glide", "plod"),
        (
            "5",
            "starfish",
            "baby-starfish",
            pgettext_lazy("pond", "a baby starfish"),
            "spin",
            "ting",
        ),
        ("6", "crab", "baby-crab", pgettext_lazy("pond", "a baby crab"), "glide", "click"),
        ("7", "seahorse", "baby-seahorse", pgettext_lazy("pond", "a baby seahorse"), "hop", "peep"),
        ("8", "octopus", "baby-octopus", pgettext_lazy("pond", "a baby octopus"), "puff", "pop"),
        ("9", "snail", "baby-snail", pgettext_lazy("pond", "a baby snail"), "puff", "plod"),
        ("10", "jelly", "baby-jellyfish", pgettext_lazy("pond", "a baby jellyfish"), "puff", "pop"),
        ("J", "penguin", "penguin-chick", pgettext_lazy("pond", "a penguin chick"), "rock", "peep"),
        (
            "Q",
            "flamingo",
            "flamingo-chick",
            pgettext_lazy("pond", "a flamingo chick"),
            "hop",
            "quack",
        ),
        ("K", "whale", "baby-whale", pgettext_lazy("pond", "a baby whale"), "leap", "song"),
    )
}
GROWN = {rank: grown for rank, (grown, _young) in _FAMILIES.items()}
YOUNG = [young for _grown, young in _FAMILIES.values()]
_SKY, _BANK = Place.SKY, Place.BANK
_OTHERS = (
    Kind("lily", pgettext_lazy("pond", "a water lily"), "puff", "ting", symbol="lily"),
    Kind("boat", pgettext_lazy("pond", "a sailing boat"), "glide", "toot"),
    Kind("rainbow", pgettext_lazy("pond", "a rainbow"), "puff", "ting", _SKY, sky=True),
    Kind("hedgehog", pgettext_lazy("pond", "a hedgehog"), "spin", "peep", _BANK),
    Kind("otter", pgettext_lazy("pond", "an otter"), "rock", "peep"),
    Kind("sunflower", pgettext_lazy("pond", "a sunflower"), "rock", "ting", _BANK),
    Kind("moon", pgettext_lazy("pond", "the moon"), "rock", "song", _SKY, sky=True),
    Kind("dragonfly", pgettext_lazy("pond", "a dragonfly"), "glide", "click"),
    Kind("reeds", pgettext_lazy("pond", "some reeds"), "rock", "breeze", symbol="reeds"),
    Kind("kite", pgettext_lazy("pond", "a kite"), "leap", "breeze", _SKY),
    Kind("swan", pgettext_lazy("pond", "a swan"), "glide", "toot"),
    Kind("apple-tree", pgettext_lazy("pond", "an apple tree"), "rock", "plod", _BANK),
    Kind("shell", pgettext_lazy("pond", "a pearl"), "puff", "ting"),
    Kind("snow", pgettext_lazy("pond", "a snow cloud"), "puff", "breeze", _SKY, sky=True),
    Kind("seaweed", pgettext_lazy("pond", "some seaweed"), "rock", "pop"),
    Kind("dolphin", pgettext_lazy("pond", "a dolphin"), "leap", "click"),
    Kind("balloon", pgettext_lazy("pond", "a hot-air balloon"), "hop", "breeze", _SKY),
    Kind("coral", pgettext_lazy("pond", "some coral"), "puff", "pop"),
    Kind("windmill", pgettext_lazy("pond", "a windmill"), "rock", "breeze", _BANK),
    Kind("submarine", pgettext_lazy("pond", "a submarine"), "glide", "toot"),
    Kind("sunset", pgettext_lazy("pond", "a sunset"), "puff", "song", _SKY, sky=True),
    Kind("treasure", pgettext_lazy("pond", "a treasure chest"), "hop", "ting"),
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


def still_to_find(owned: Counter[str], most: int) -> list[Kind]:
    """Those in the sprite come first, since their outlines cost nothing to load."""
    missing = [kind for kind in KINDS.values() if not owned[kind.key]]
    return sorted(missing, key=lambda kind: not kind.symbol)[:most]
