"""The house rules, and the numbers that follow from them."""

from dataclasses import asdict, dataclass, fields
from random import Random

from games.engine.cards import RANKS, Card, Rank, pack_of

SEAT_COUNTS = range(2, 7)

_CHOICES: dict[str, tuple[int, ...]] = {
    "book_size": (4, 2),
    "ranks": (13, 7),
    "refill": (1, 5),
    "turn_to_asked": (False, True),
}


class SetupError(ValueError):
    """The rules, seats or deck cannot make a game."""


@dataclass(frozen=True, slots=True)
class Rules:
    """Classic by default. Raises SetupError for a value that no house rule has."""

    book_size: int = 4
    ranks: int = 13
    refill: int = 1
    turn_to_asked: bool = False

    def __post_init__(self) -> None:
        for name, choices in _CHOICES.items():
            value = getattr(self, name)
            # The type is compared too, because True == 1.
            if type(value) is not type(choices[0]) or value not in choices:
                allowed = " or ".join(str(choice).lower() for choice in choices)
                raise SetupError(f"the rule {name} must be {allowed}, not {value!r}")

    @classmethod
    def from_json(cls, data: object) -> "Rules":
        """Missing rules are classic, and unknown keys are ignored."""
        if not isinstance(data, dict):
            raise SetupError('rules must be an object, such as {"book_size": 2}')
        return cls(**{rule.name: data[rule.name] for rule in fields(cls) if rule.name in data})

    def to_json(self) -> dict[str, int]:
        return asdict(self)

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

    def hand_size(self, seats: int) -> int:
        if self.short:
            return 5 if seats <= 3 else 4
        return 7 if seats <= 3 else 5

    def shuffled_pack(self, randomness: Random) -> tuple[Card, ...]:
        pack = self.pack
        return tuple(randomness.sample(pack, len(pack)))


CLASSIC = Rules()
