"""Who may read a game whose cards other people have still to play."""

from games.players.identity import Viewer
from games.tables.play.refusals import NoSuchTableError
from games.tables.play.state import TableState


class SealedGameError(NoSuchTableError):
    """Wherever it is not told apart, a stranger is treated as if the table did not exist."""

    def __init__(self, results_url: str) -> None:
        super().__init__()
        self.results_url = results_url


def require_may_see(state: TableState, viewer: Viewer) -> None:
    """Even a sealed game's questions give its cards away. Raises SealedGameError."""
    if state.options.sealed and not state.seats_of(viewer):
        raise SealedGameError(state.options.results_url)
