"""Who is looking, as a plain value. `identity` finds it from a session."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from games.players.preferences import Preferences
from games.players.protocols import PlayerLike


class Loan(NamedTuple):
    scope: str
    player: int
    epoch: int
    is_picked: bool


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
    loans: tuple[Loan, ...] = field(default=(), compare=False)
    """They open nothing, except through `within`."""
    borrowed: frozenset[int] = frozenset()
    """Those of `players` who are here on loan."""
    newly_lent: frozenset[int] = frozenset()
    """See `Rights.newly_lent`."""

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
        if not self.housemates:
            return self.player_id
        return min(self.players.keys() - self.borrowed or self.players)

    def within(self, scopes: Collection[str]) -> "Viewer":
        """With the players who are lent for these scopes."""
        if not (loans := [loan for loan in self.loans if loan.scope in scopes]):
            return self
        players = self.players | {loan.player: loan.epoch for loan in loans}
        present = next((loan.player for loan in loans if loan.is_picked), next(iter(players)))
        epoch, borrowed = players.pop(present), frozenset(loan.player for loan in loans)
        others = tuple(sorted(players.items()))
        return replace(self, player_id=present, epoch=epoch, housemates=others, borrowed=borrowed)
