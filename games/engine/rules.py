"""The house rules, and the numbers that follow from them."""

from dataclasses import dataclass, fields
from random import Random

from games.engine.cards import RANKS, Card, Face, Rank, pack_of, rank_of, suit_of

SEAT_COUNTS = range(2, 7)
RANK_COUNTS = range(4, len(RANKS) + 1)

_CHOICES: dict[str, tuple[int, ...]] = {
    "book_size": (4, 2),
    "refill": (1, 5),
    "turn_to_asked": (False, True),
    "named": (False, True),
}
_COLOUR = {"C": "C", "S": "C", "D": "D", "H": "D"}
"""Partners are a black card and a red one, which clubs and diamonds stand for."""
_CARDS = {rank: pack_of([rank]) for rank in RANKS}


class SetupError(ValueError):
    """The rules, seats or deck cannot make a game."""


@dataclass(frozen=True, slots=True)
class Rules:
    """Classic by default. Raises SetupError for a value that no house rule has."""

    book_size: int = 4
    ranks: int = 13
    refill: int = 1
    turn_to_asked: bool = False
    named: bool = False
    """A question names one face that the asker lacks, as in Happy Families."""
    alike: tuple[Rank, ...] = ()
    """The ranks that have one face even so."""

    def __post_init__(self) -> None:
        for name, choices in _CHOICES.items():
            value = getattr(self, name)
            # The type is compared too, because True == 1.
            if type(value) is not type(choices[0]) or value not in choices:
                allowed = " or ".join(str(choice).lower() for choice in choices)
                raise SetupError(f"the rule {name} must be {allowed}, not {value!r}")
        if type(self.ranks) is not int or self.ranks not in RANK_COUNTS:
            raise SetupError(f"the rule ranks must be 4 to 13, not {self.ranks!r}")
        if type(self.alike) is not tuple or any(r not in self.ranks_in_play for r in self.alike):
            raise SetupError('the rule alike must list ranks of this pack, such as ["A", "4"]')

    @classmethod
    def from_json(cls, data: object) -> "Rules":
        """Missing rules are classic, and unknown keys are ignored."""
        if not isinstance(data, dict):
            raise SetupError('rules must be an object, such as {"book_size": 2}')
        given = {rule.name: data[rule.name] for rule in fields(cls) if rule.name in data}
        if isinstance(given.get("alike"), list):
            given["alike"] = tuple(given["alike"])
        return cls(**given)

    def to_json(self) -> dict[str, object]:
        """Without `named` and `alike` while they are classic, so that such games read as ever."""
        data = {rule.name: getattr(self, rule.name) for rule in fields(self)}
        data["alike"] = list(self.alike)
        return {key: value for key, value in data.items() if value or key not in ("named", "alike")}

    @property
    def pairs(self) -> bool:
        return self.book_size == 2

    @property
    def short(self) -> bool:
        return self.ranks < len(RANKS)

    @property
    def ranks_in_play(self) -> tuple[Rank, ...]:
        return RANKS[: self.ranks]

    @property
    def pack(self) -> tuple[Card, ...]:
        return pack_of(self.ranks_in_play)

    @property
    def total_books(self) -> int:
        return self.ranks * 4 // self.book_size

    def faces_of(self, rank: Rank) -> tuple[Face, ...]:
        if not self.named or rank in self.alike:
            return (rank,)
        return _CARDS[rank][:2] if self.pairs else _CARDS[rank]

    def face_of(self, card: Card) -> Face:
        rank = rank_of(card)
        if not self.named or rank in self.alike:
            return rank
        return rank + _COLOUR[suit_of(card)] if self.pairs else card

    def hand_size(self, seats: int) -> int:
        if self.short:
            return min(5 if seats <= 3 else 4, self.ranks * 4 // (seats + 1))
        return 7 if seats <= 3 else 5

    def shuffled_pack(self, randomness: Random) -> tuple[Card, ...]:
        pack = self.pack
        return tuple(randomness.sample(pack, len(pack)))


CLASSIC = Rules()
