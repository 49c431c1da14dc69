"""The kinds of table, and what each can do. Code asks for an ability, and not for a kind."""

from dataclasses import dataclass
from enum import StrEnum, auto


@dataclass(frozen=True, slots=True)
class Abilities:
    has_lobby: bool = False
    """People gather in a waiting room, and its host deals."""
    has_code: bool = False
    takes_guests: bool = False
    """People on other devices may sit down, ask for a seat and leave."""
    shows_presence: bool = False
    """It shows who is away, passes on reactions, and offers a stand-in."""
    keeps_tally: bool = False
    """Wins are shown from the first game, and the first turn goes round."""
    may_be_rematched: bool = False
    is_supervised: bool = False
    """Someone without a seat says who sits, calls stand-ins, and may pause it."""


class Kind(StrEnum):
    LOCAL = auto()
    """On one device: against computers, or passed round."""
    FRIENDS = auto()
    DAILY = auto()
    CLASS = auto()
    PRACTICE = auto()
    """Begun in the middle of a game. It is in no list, and counts towards nothing."""

    @property
    def abilities(self) -> Abilities:
        return _ABILITIES[self]


_ABILITIES = {
    Kind.LOCAL: Abilities(may_be_rematched=True),
    Kind.FRIENDS: Abilities(
        has_lobby=True,
        has_code=True,
        takes_guests=True,
        shows_presence=True,
        keeps_tally=True,
        may_be_rematched=True,
    ),
    Kind.DAILY: Abilities(),
    Kind.PRACTICE: Abilities(),
    Kind.CLASS: Abilities(shows_presence=True, may_be_rematched=True, is_supervised=True),
}

KINDS_WITH_A_LOBBY = [kind for kind in Kind if kind.abilities.has_lobby]
KINDS_WITH_GUESTS = [kind for kind in Kind if kind.abilities.takes_guests]
