"""Finds who is opening each socket, and to what table. After a restart they all come at once."""

from collections.abc import Mapping
from typing import Any, NamedTuple
from weakref import WeakValueDictionary

from games.players import limits
from games.players.identity import viewers_for_cookies
from games.players.sessions import own_key
from games.players.viewer import Viewer
from games.tables.access import Visit, refusals, scopes_at
from games.tables.live.load import load
from games.tables.play.refusals import NoSuchTableError, UnreadableGameError
from games.tables.play.secrecy import require_may_see
from games.tables.play.state import TableState
from games.tables.sockets.batches import Batcher
from games.tables.storage import store

A_CROWD = 50
"""So many waiting together make the process busy."""

_states: WeakValueDictionary[str, TableState] = WeakValueDictionary()
"""By token, so that the sockets of one table share its state until its next move."""


class Caller(NamedTuple):
    token: str
    cookies: dict[str, str]
    address: str

    @classmethod
    def of(cls, scope: Mapping[str, Any]) -> "Caller":
        peer = scope["client"][0] if scope.get("client") else ""
        forwarded = dict(scope["headers"]).get(b"x-forwarded-for", b"").decode("latin-1")
        token = scope["url_route"]["kwargs"]["token"]
        return cls(token, scope["cookies"], limits.address_from(peer, forwarded))


class Admission(NamedTuple):
    viewer: Viewer
    state: TableState
    counted_as: object
    place: limits.Place


def admit_all(callers: list[Caller]) -> list[Admission | Exception]:
    if len(callers) >= A_CROWD:
        load.note_busy()
    visits = _visits(callers)
    states = store.load_each({caller.token for caller in callers}, _states)
    _states.update(states)
    refused = refusals(visits)
    return [
        refused.get(visit) or _admit(caller, visit.viewer, states.get(caller.token))
        for caller, visit in zip(callers, visits, strict=True)
    ]


def recheck_all(callers: list[Caller]) -> list[Viewer | Exception]:
    visits = _visits(callers)
    refused = refusals(visits)
    return [refused.get(visit, visit.viewer) for visit in visits]


def _visits(callers: list[Caller]) -> list[Visit]:
    viewers = viewers_for_cookies([own_key(caller.cookies) for caller in callers])
    visits = [Visit(caller.token, viewer) for caller, viewer in zip(callers, viewers, strict=True)]
    scopes = scopes_at({visit.token for visit in visits if visit.viewer.loans})
    return [Visit(token, viewer.within(scopes.get(token, ()))) for token, viewer in visits]


def _admit(caller: Caller, viewer: Viewer, state: TableState | None) -> Admission | Exception:
    who = viewer.counted_as if viewer.player_id else caller.address
    places = limits.SOCKETS if viewer.player_id else limits.ONLOOKER_SOCKETS
    try:
        # Loading it alone raises whatever kept it out of the batch.
        state = state or store.load(caller.token)
        require_may_see(state, viewer)
        return Admission(viewer, state, who, places.take(who))
    except (NoSuchTableError, UnreadableGameError, limits.LimitError) as refusal:
        return refusal


admit = Batcher(admit_all, pause_for_each=0).submit
"""Raises NoSuchTableError, UnreadableGameError and LimitError."""
recheck = Batcher(recheck_all, pause_for_each=0).submit
"""Who an open socket is now. Raises TableClosedError, which is a NoSuchTableError."""
