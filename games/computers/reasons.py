"""Why a question is worth asking, or a sure hit worth leaving. Data only: pages find the words.

"The player" and "the rank" are those of the question that a reason comes with. `questions_ago`
counts everybody's questions, and is 1 for the latest. Under "Ask for one card", what is said of
the player's cards is about the face asked for, and what is said of the viewer's is about its rank.
"""

from dataclasses import dataclass
from typing import TypeAlias


@dataclass(frozen=True, slots=True)
class AskedForIt:
    """A sure hit. The player asked for the rank, and has not given it away or booked it since."""

    questions_ago: int


@dataclass(frozen=True, slots=True)
class AskedForItsPartner:
    """A sure hit under "Ask for one card". The player asked for another face of the rank.

    To do so they must hold a card of it, and this is the only face that the card can have.
    """

    questions_ago: int


@dataclass(frozen=True, slots=True)
class WasGivenIt:
    """A sure hit. Seat `giver` handed the player `count` cards of the rank, all still held.

    The giver may be the viewer. Of two partners with one face, one may have gone down at once.
    """

    questions_ago: int
    giver: int
    count: int


@dataclass(frozen=True, slots=True)
class FishedIt:
    """A sure hit. The player asked for the rank, fished it and showed it, and still has it."""

    questions_ago: int


@dataclass(frozen=True, slots=True)
class NowhereElse:
    """A sure hit. The rank's missing cards cannot all fit in the pond and the other hands."""


@dataclass(frozen=True, slots=True)
class GoodGuess:
    """Not proved to hit or to miss. The viewer holds exactly `held` cards of the rank.

    `chance` is the estimated chance of a hit, from 0.01 to 0.99. It is often small, and another
    question may be likelier to hit.
    """

    chance: float
    held: int


@dataclass(frozen=True, slots=True)
class FishForIt:
    """A sure miss: the player has none. The pond has cards, so the viewer will draw one.

    The viewer holds exactly `held` cards of the rank. If `already_shown`, they have asked for it
    before and held it ever since, so asking again tells the table nothing new about their hand.
    """

    held: int
    already_shown: bool


Seen: TypeAlias = AskedForIt | AskedForItsPartner | WasGivenIt | FishedIt
Proof: TypeAlias = Seen | NowhereElse
HintReason: TypeAlias = Proof | GoodGuess | FishForIt


@dataclass(frozen=True, slots=True)
class KeepsItSecret:
    """The hit is not sure to make a book, and asking would show that the viewer holds the rank.

    The viewer has not asked for the rank since last holding none of it, and the pond has cards.
    """


@dataclass(frozen=True, slots=True)
class CouldLoseThem:
    """The hit is not sure to make a book, and whoever has or draws the rank could take them all.

    The viewer would then hold at least `gathered` cards of the rank, 2 or 3. `missing` of its
    cards, 1 or 2, are not proved to be in any one hand.
    """

    gathered: int
    missing: int


WhyWait: TypeAlias = KeepsItSecret | CouldLoseThem
