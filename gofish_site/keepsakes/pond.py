"""A player's pond, arranged for the home page."""

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from games.players.models import Player
from gofish_site.keepsakes.collecting import collect, owned_by
from gofish_site.keepsakes.kinds import KINDS, Kind, Place, still_to_find

WATERS = (Place.SURFACE, Place.DEEP, Place.BED)


class Resident(NamedTuple):
    kind: Kind
    number: int
    """How many of them there are."""
    is_newest: bool


class Layer(NamedTuple):
    place: Place
    families: list[list[Resident]]
    """The young follow their parent, and the latest to arrive come first."""
    outline: Kind | None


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
    def water(self) -> list[Layer]:
        return [Layer(at, self._families(at), still_to_find(self.owned, at)) for at in WATERS]

    @property
    def crowding(self) -> str:
        """A few are drawn large, and many small."""
        return "few" if len(self.owned) <= 4 else "some" if len(self.owned) <= 14 else "many"

    def _families(self, place: Place) -> list[list[Resident]]:
        families: dict[str, list[Resident]] = {}
        for each in self._in(place):
            family = families.setdefault(each.kind.parent or each.kind.key, [])
            family.insert(len(family) if each.kind.parent else 0, each)
        return list(families.values())

    def _in(self, place: Place) -> list[Resident]:
        return [
            Resident(KINDS[key], number, is_newest=not age)
            for age, (key, number) in enumerate(self.owned.items())
            if KINDS[key].place is place
        ]
