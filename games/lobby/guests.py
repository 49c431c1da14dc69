"""What the ways into a friends' table have in common."""

from games.tables.play.refusals import NoSuchTableError
from games.tables.play.state import TableState
from games.tables.storage import store


def friends_table(token: str) -> TableState:
    state = store.load(token)
    if not state.abilities.takes_guests:
        raise NoSuchTableError
    return state
