"""What a player usually plays, judged by their latest games."""

from dataclasses import dataclass

from django.db.models import Exists, OuterRef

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
TOGETHER = {LITTLE: "little together", Kind.LOCAL: "together"}
"""What those sittings are called when several people share the device."""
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
        others = Seat.objects.filter(game=OuterRef("game"), player__isnull=False)
        rows = latest.annotate(shared=Exists(others.exclude(player=player))).values_list(
            "game__table", "game__table__kind", "game__rules", "game__pack", "shared"
        )
        tables: dict[int, str] = {}
        for table, kind, rules, pack, shared in rows:
            is_little = kind == Kind.LOCAL and pack in STANDARD_PACKS and _is_little(rules)
            sitting = LITTLE if is_little else kind
            tables.setdefault(table, TOGETHER.get(sitting, sitting) if shared else sitting)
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
    def unused(self) -> set[str]:
        if self.games < SETTLED_AFTER:
            return set()
        used = {LITTLE if each == TOGETHER[LITTLE] else each for each in self.sittings}
        return {LITTLE, Kind.FRIENDS} - used

    @property
    def _last_alone(self) -> list[str]:
        return [each for each in self.sittings if each in (LITTLE, Kind.LOCAL, Kind.DAILY)][:3]


def _is_little(stored: object) -> bool:
    try:
        return isinstance(stored, dict) and Rules.from_json(stored) == LITTLE_ONES
    except (LookupError, ValueError, TypeError):
        return False
