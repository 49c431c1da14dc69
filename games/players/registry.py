"""Where each app says what merging, downloading, erasing and pruning a player mean for it.

An app does so in its `player_data.py`. `gofish_site.accounts` runs what is registered.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from django.db.models import Q, QuerySet

from games.players.models import Player


@dataclass(frozen=True, slots=True)
class PruneJob:
    name: str
    """As `gofish prune` prints it."""
    due: Callable[[], QuerySet[Any]]
    remove: Callable[[list[Any]], int]
    """Takes primary keys, removes those that are still due, and says how many they were."""
    batch: int
    """Few enough that no move waits long for them."""


@dataclass(frozen=True, slots=True, kw_only=True)
class PlayerData:
    """Whatever changes a player runs in one transaction, with them and their tables locked."""

    fields: tuple[str, ...] = ()
    """Each of the app's fields that refers to a player, as "Model.field"."""
    merge: Callable[[Player, Player], list[str] | None] = lambda source, target: None
    """Gives `target` what is `source`'s. It may return sentences for the person to read."""
    download: Callable[[Player], dict[str, Any]] = lambda player: {}
    """The app's keys in the file. A long list can be an iterator."""
    erase: Callable[[Player], None] = lambda player: None
    """Whatever the fields' `on_delete` would leave undone."""
    prune: tuple[PruneJob, ...] = ()
    spare: Callable[[], Q] = Q
    """Players who are not to be pruned yet, however long they have been away."""
    before_pruning: Callable[[Player], None] = lambda player: None
    """Runs before `erase`, when a player is erased for being away and not by their own wish."""


registered: dict[str, PlayerData] = {}


def register(app_label: str, data: PlayerData) -> None:
    registered[app_label] = data
