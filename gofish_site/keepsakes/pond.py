"""A player's pond, arranged for the home page."""

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from games.players.models import Player
from gofish_site.keepsakes.collecting import collect, owned_by
from gofish_site.keepsakes.kinds import KINDS, Kind, Place, still_to_find

OUTLINES = 3


class Resident(NamedTuple):
    kind: Kind
    number: int
    """How many of them there are."""
    is_newest: bool


@dataclass(frozen=True, slots=True)
class Pond:
    owned: Counter[str]

    @classmethod
    def of(cls, player: Player | None) -> "Pond":
        if not player:
            return cls(Counter())
        collect(player.pk)
        return cls(owned_by(player.pk))

    @property
    def sky(self) -> list[Resident]:
        return self._in(Place.SKY)

    @property
    def bank(self) -> list[Resident]:
        return self._in(Place.BANK)

    @property
    def water(self) -> list[list[Resident]]:
        """The young stay by their parent, and the latest to arrive are nearest the top."""
        by_key = {each.kind.key: each for each in self._in(Place.WATER)}
        groups: dict[str, list[Resident]] = {}
        for each in filter(None, map(by_key.get, self.owned)):
            group = groups.setdefault(each.kind.parent or each.kind.key, [])
            group.insert(len(group) if each.kind.parent else 0, each)
        return list(groups.values())

    @property
    def outlines(self) -> list[Kind]:
        return still_to_find(self.owned, OUTLINES)

    @property
    def crowding(self) -> str:
        """A few are drawn large, and many small."""
        return "few" if len(self.owned) <= 3 else "some" if len(self.owned) <= 14 else "many"

    def _in(self, place: Place) -> list[Resident]:
        newest = next(iter(self.owned), None)
        return [
            Resident(kind, self.owned[key], key == newest)
            for key, kind in KINDS.items()
            if kind.place is place and self.owned[key]
        ]
