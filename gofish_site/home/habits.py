"""What a player usually plays, judged by their latest games."""

from collections.abc import Set
from dataclasses import dataclass

from django.db.models import Exists, OuterRef

from games.packs.pack import STANDARD
from games.players.models import Player
from games.tables.models import Seat
from games.tables.play.kinds import Kind
from games.tables.play.presets import LITTLE_ONES
from games.tables.storage.queries import stored_rules

GAMES_REMEMBERED = 40
SETTLED_AFTER = 6
"""Games. Until then nothing recedes."""
LITTLE = "little"
"""Here it counts as a kind of table."""
PLAYED_ALONE = (LITTLE, Kind.LOCAL, Kind.DAILY)


@dataclass(frozen=True, slots=True)
class Habits:
    last_alone: tuple[str, ...] = ()
    """The kinds of their last three tables with no other person, the latest first."""
    unused: Set[str] = frozenset()
    """The ways in that a regular has not taken lately."""

    @classmethod
    def of(cls, player: Player | None) -> "Habits":
        if not player:
            return cls()
        latest = Seat.real().filter(player=player).order_by("-pk")[:GAMES_REMEMBERED]
        others = Seat.objects.filter(game=OuterRef("game"), player__isnull=False)
        rows = latest.annotate(shared=Exists(others.exclude(player=player))).values_list(
            "game__table", "game__table__kind", "game__rules", "game__pack", "shared"
        )
        # By table, so that Play again is the same sitting.
        tables: dict[int, tuple[str, bool]] = {}
        for table, kind, rules, pack, shared in rows:
            little = kind == Kind.LOCAL and pack in STANDARD and stored_rules(rules) == LITTLE_ONES
            tables.setdefault(table, (LITTLE if little else kind, shared))
        alone = [kind for kind, shared in tables.values() if kind in PLAYED_ALONE and not shared]
        unused = {LITTLE, Kind.FRIENDS} - {kind for kind, _shared in tables.values()}
        return cls(tuple(alone[:3]), unused if len(rows) >= SETTLED_AFTER else set())

    @property
    def plays_little_ones(self) -> bool:
        """It was their last game alone, and most of their last three."""
        alone = self.last_alone
        return alone[:1] == (LITTLE,) and alone.count(LITTLE) * 2 > len(alone)

    @property
    def plays_daily(self) -> bool:
        return self.last_alone.count(Kind.DAILY) >= 2
