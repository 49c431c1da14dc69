"""The ways in which a table says no. Each leaves it exactly as it was."""

from enum import Enum, auto

from games.engine.moves import Fault


class Refusal(Enum):
    STALE = auto()
    MALFORMED = auto()
    NO_CARD_PICKED = auto()
    NO_PLAYER_PICKED = auto()
    NOT_SEATED = auto()
    NOT_HOST = auto()
    NOT_DEALT = auto()
    NOT_OVER = auto()
    NOT_HERE = auto()
    CLOSED = auto()
    PAUSED = auto()
    TABLE_FULL = auto()
    ALREADY_DEALT = auto()
    TOO_FEW_SEATS = auto()
    STILL_THERE = auto()
    STOOD_IN_FOR = auto()
    REQUEST_GONE = auto()
    NO_HINTS = auto()
    NO_HINT_NOW = auto()
    NO_SEAT_CHOSEN = auto()
    SEATS_CHANGED = auto()
    NO_ROOM = auto()
    TOO_MANY_ASKING = auto()
    HOLDER_IS_HERE = auto()
    WAS_REMOVED = auto()
    SOMEONE_MISSING = auto()
    CURTAIN_DOWN = auto()
    NOT_YOUR_CURTAIN = auto()


class RefusedError(Exception):
    def __init__(self, reason: Refusal | Fault) -> None:
        super().__init__(reason.name)
        self.reason = reason


def require(ability: bool) -> None:
    """Refuse what this kind of table does not do."""
    if not ability:
        raise RefusedError(Refusal.NOT_HERE)


class NoSuchTableError(LookupError):
    pass


class UnreadableGameError(Exception):
    """Its message names the row and the kind of failure, and no card."""

    def __init__(self, game_id: int | None, cause: Exception) -> None:
        super().__init__(f"Game {game_id} cannot be read ({type(cause).__name__}).")
