"""Who is looking, as a plain value. `identity` finds it from a session."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from games.players.preferences import Preferences
from games.players.protocols import PlayerLike


@dataclass(frozen=True, slots=True)
class Viewer:
    """Who is looking, as proved by a session. See `Player.epoch`."""

    player_id: int | None = None
    epoch: int = 0
    housemates: tuple[tuple[int, int], ...] = ()
    """The key and epoch of each other player in this browser."""
    browser: str = field(default="", compare=False)
    """Tells apart two devices that are signed in to one account. It opens nothing."""
    shared: tuple[tuple[int, int], ...] = field(default=(), compare=False)
    """The key of each table that this browser last showed to several seats, and to how many."""
    language: str = field(default="", compare=False)
    """The present player's choice, if they have made one."""
    device_language: str = field(default="", compare=False)

    @classmethod
    def of(cls, player: PlayerLike | None, household: Iterable[PlayerLike] = ()) -> "Viewer":
        if not player:
            return cls()
        others = tuple((each.pk, each.epoch) for each in household if each.pk != player.pk)
        language = Preferences.from_json(player.preferences).language
        return cls(player.pk, player.epoch, others, language=language)

    @property
    def players(self) -> dict[int, int]:
        """Each player's epoch by their key, with the present player first."""
        if self.player_id is None:
            return {}
        return {self.player_id: self.epoch, **dict(self.housemates)}

    @property
    def counted_as(self) -> int | None:
        """For limits. It is the same whoever is present, so more players bring no more room."""
        return min(self.players) if self.housemates else self.player_id
