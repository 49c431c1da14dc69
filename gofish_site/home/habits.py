"""What a player usually plays, judged by their latest games."""

from dataclasses import dataclass

from games.engine.rules import Rules
from games.packs.pack import CREATURES, NUMBERS
from games.players.models import Player
from games.tables.models import Seat
from games.tables.play.kinds import Kind
from games.tables.play.presets import LITTLE_ONES

GAMES_REMEMBERED = 40
SETTLED_AFTER = 6
"""Games. Until then nothing recedes."""
LITTLE = "little"
STANDARD_PACKS = (NUMBERS.to_text(), CREATURES.to_text())


@dataclass(frozen=True, slots=True)
class Habits:
    sittings: tuple[str, ...] = ()
    """LITTLE or the kind of each table, the latest first. Play again is the same sitting."""
    games: int = 0

    @classmethod
    def of(cls, player: Player | None) -> "Habits":
        if not player:
            return cls()
        latest = Seat.real().filter(player=player).order_by("-pk")[:GAMES_REMEMBERED]
        rows = latest.values_list("game__table", "game__table__kind", "game__rules", "game__pack")
        tables: dict[int, str] = {}
        for table, kind, rules, pack in rows:
            is_little = kind == Kind.LOCAL and pack in STANDARD_PACKS and _is_little(rules)
            tables.setdefault(table, LITTLE if is_little else kind)
        return cls(tuple(tables.values()), len(rows))

    @property
    def plays_little_ones(self) -> bool:
        """It was their last game alone, and most of their last three."""
        alone = self._last_alone
        return alone[:1] == [LITTLE] and alone.count(LITTLE) * 2 > len(alone)

    @property
    def plays_daily(self) -> bool:
        return self._last_alone.count(Kind.DAILY) >= 2

    @property
    def is_settled(self) -> bool:
        return self.games >= SETTLED_AFTER

    @property
    def unused(self) -> set[str]:
        if not self.is_settled:
            return set()
        return {LITTLE, Kind.FRIENDS, Kind.DAILY} - set(self.sittings)

    @property
    def _last_alone(self) -> list[str]:
        return [each for each in self.sittings if each in (LITTLE, Kind.LOCAL, Kind.DAILY)][:3]


def _is_little(stored: object) -> bool:
    try:
        return isinstance(stored, dict) and Rules.from_json(stored) == LITTLE_ONES
    except (LookupError, ValueError, TypeError):
        return False
