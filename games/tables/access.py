"""Who may open a table. Every page, form, poll and socket of a table is checked here.

With no conditions, a table's link is enough. An app adds a condition in its `AppConfig.ready`:

    def newcomers(visits):
        return [visit for visit in visits if visit.viewer.player_id is None]

    access.add_condition(newcomers, advice=gettext_lazy("Play a game of your own first."))

A socket is checked when it opens, and an onlooker's at each heartbeat, but none at a move. So an
app that takes away somebody's right to a table also calls `recheck_sockets`. What a visitor may
then see of the cards is decided by `play.secrecy`.

A loan of a player counts at the table that it is for, and at its group's: see `add_scope`.
"""

from collections.abc import Callable, Collection, Iterable
from functools import wraps
from typing import TYPE_CHECKING, Any, NamedTuple

from asgiref.sync import async_to_sync
from django.db import transaction
from django.http import HttpRequest, HttpResponse

from games.players.identity import current_viewer, enter_scopes, rights_here
from games.players.viewer import Viewer
from games.tables.live import broadcast
from games.tables.play.refusals import NoSuchTableError
from games.tables.storage import store

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


class Visit(NamedTuple):
    """A browser that wants a table. `viewer.players` has the key of everyone who plays in it."""

    token: str
    viewer: Viewer


class Condition(NamedTuple):
    refuses: Callable[[list[Visit]], Iterable[Visit]]
    advice: "StrOrPromise"


class TableClosedError(NoSuchTableError):
    def __init__(self, advice: "StrOrPromise") -> None:
        super().__init__()
        self.advice = advice


_conditions: list[Condition] = []
_scope_finders: list[Callable[[Collection[str], Collection[int]], dict[str, str]]] = []


def add_condition(
    refuses: Callable[[list[Visit]], Iterable[Visit]], *, advice: "StrOrPromise"
) -> None:
    """`refuses` is given visits, and returns those to turn away. Their page then shows `advice`.

    After a restart it is given hundreds at once, so it should query for all of them together.
    """
    _conditions.append(Condition(refuses, advice))


def add_scope(find: Callable[[Collection[str], Collection[int]], dict[str, str]]) -> None:
    """`find` is given tokens and players. By token, it gives the scope of each table's group, if
    all of those players are its members."""
    _scope_finders.append(find)


def scope_of_table(token: str) -> str:
    return f"table {token}"


def scopes_at(tokens: Collection[str], members: Collection[int] = ()) -> dict[str, list[str]]:
    """By token, with the table's own first. It takes no query for no tokens."""
    scopes = {token: [scope_of_table(token)] for token in tokens}
    if possible := [token for token in tokens if store.TOKEN.fullmatch(token)]:
        for find in _scope_finders:
            for token, scope in find(possible, members).items():
                scopes[token].append(scope)
    return scopes


def viewer_at(request: HttpRequest, token: str) -> Viewer:
    """With anyone on loan for this table, as `current_viewer` is for the rest of the request."""
    if rights_here(request).loans:
        enter_scopes(request, scopes_at([token])[token])
    return current_viewer(request)


def refusals(visits: Iterable[Visit]) -> dict[Visit, TableClosedError]:
    """The visits that some condition turns away."""
    if not (possible := [visit for visit in visits if store.TOKEN.fullmatch(visit.token)]):
        return {}
    return {
        visit: TableClosedError(condition.advice)
        for condition in _conditions
        for visit in condition.refuses(possible)
    }


def check(token: str, viewer: Viewer) -> None:
    """Raises TableClosedError."""
    visit = Visit(token, viewer)
    if refusal := refusals([visit]).get(visit):
        raise refusal


def access_required(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """Wrap every view under /t/<token>/ in this, in its `urls.py`."""

    @wraps(view)
    def checked(request: HttpRequest, token: str, **rest: Any) -> HttpResponse:
        check(token, viewer_at(request, token))
        return view(request, token, **rest)

    return checked


def recheck_sockets(table_ids: Iterable[int]) -> None:
    """Once this transaction commits, these tables' sockets close if their rights have changed."""
    events = [broadcast.access_changed(key) for key in table_ids]

    async def send() -> None:
        for event in events:
            await broadcast.send(event)

    transaction.on_commit(async_to_sync(send))
