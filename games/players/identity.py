"""Who plays in a browser, and which of them is playing now. Looking stores nobody."""

from collections.abc import Collection
from dataclasses import replace
from datetime import timedelta
from uuid import UUID

from django.db import transaction
from django.http import HttpRequest
from django.middleware.csrf import get_token, rotate_token
from django.utils import timezone
from django.utils.crypto import salted_hmac

from games.players import limits
from games.players.device_kinds import kind_of
from games.players.devices import (
    DEVICE_KEY,
    PLAYER_KEY,
    Rights,
    account_named_by,
    bind_old_session,
    proves_password,
    rights_of,
)
from games.players.languages import device_language, picked_for_device
from games.players.models import Access, Device, Player, User, Way
from games.players.preferences import Preferences
from games.players.ready_made import ADJECTIVES, animals_to_give
from games.players.sessions import SessionData, SessionStore, serves_another_copy, stored_sessions
from games.players.viewer import Loan, Viewer

BEFORE_KEY = "before"
"""Who was playing when the browser signed in, and so is again once it signs out."""
RENEWED_KEY = "renewed"
SHARED_KEY = "shared"
SHARED_TABLES_KEPT = 20
DOUBLE_TAP_WINDOW = timedelta(minutes=1)

_wards_scopes: set[str] = set()


def current_player(request: HttpRequest) -> Player | None:
    """Who is playing in this browser, if anyone. Asking renews the session, once a day."""
    if "_player" not in vars(request):
        read_again(request)
    found: Player | None = vars(request)["_player"]
    return found


def rights_here(request: HttpRequest) -> Rights:
    current_player(request)
    rights: Rights = vars(request)["_rights"]
    return rights


def read_again(request: HttpRequest) -> None:
    """After a change to whom this browser may play as."""
    session = request.session
    bind_old_session(session.session_key or "", session)
    [rights] = rights_of([session])
    player = _present(session, rights)
    vars(request).update(_player=player, _rights=rights)
    if player or rights.loans:
        _renew(request, player)


def players_here(request: HttpRequest) -> list[Player]:
    """Everyone who plays in this browser, in the order in which they came."""
    return list(rights_here(request).players)


def enter_scopes(request: HttpRequest, scopes: Collection[str]) -> None:
    """This request is for one table or group, so loans for it count in `current_viewer`.

    They never count in `current_player` or `players_here`, which open all that is a player's.
    """
    vars(request)["_scopes"] = scopes


def borrowed_here(request: HttpRequest) -> list[Player]:
    """Those on loan for the request's table or group. Seat them, and change nothing of theirs."""
    scopes = vars(request).get("_scopes", ())
    return list({each.player: 0 for each in rights_here(request).loans if each.scope in scopes})


def add_scope_of_wards(kind: str) -> None:
    """Loans whose scope starts with this word are of wards: players with no other way in."""
    _wards_scopes.add(kind)


def wards_here(request: HttpRequest) -> list[Player]:
    """This browser saves their table's switches and their tips, since no other can."""
    return [a.player for a in rights_here(request).loans if a.scope.split()[0] in _wards_scopes]


def ward_here(request: HttpRequest, key: str | None) -> Player | None:
    """The one whom a form names."""
    return next((each for each in wards_here(request) if key == str(each.pk)), None)


def current_device(request: HttpRequest) -> UUID | None:
    current_player(request)
    return UUID(key) if (key := request.session.get(DEVICE_KEY)) else None


def player_here(request: HttpRequest, key: str | None) -> Player | None:
    """The one of this browser's players whom a form or link names.

    If it names none, that is the present player. An empty key is from a page drawn before there
    was anybody, which showed whoever then became the first.
    """
    if key is None:
        return current_player(request)
    return next((each for each in players_here(request) if key in ("", str(each.pk))), None)


def current_account(request: HttpRequest) -> User | None:
    """The one that this browser is signed in to. The present player need not be one of its."""
    return rights_here(request).account


def is_shut_out(request: HttpRequest) -> bool:
    """Whether this browser has lost its player because the password was changed on another."""
    if not hasattr(request, "session"):
        return False
    session, player = request.session, current_player(request)
    if player and player.pk == session.get(PLAYER_KEY):
        return False
    user = account_named_by(session)
    return user is not None and not proves_password(session, user)


def lost_its_player(request: HttpRequest) -> bool:
    """Whether this request's player was erased, merged or removed while it was at work."""
    player = vars(request).get("_player")
    return player is not None and player not in rights_of([request.session])[0].players


def current_viewer(request: HttpRequest) -> Viewer:
    return viewer_anywhere(request).within(vars(request).get("_scopes", ()))


def viewer_anywhere(request: HttpRequest) -> Viewer:
    """Without those on loan, even in a request for their table or group."""
    viewer = _viewer(request.session.session_key, request.session, rights_here(request))
    return replace(viewer, device_language=device_language(request))


def viewers_for_cookies(keys: list[str | None]) -> list[Viewer]:
    """For sockets, which can read a session but cannot set its cookie. They share their queries."""
    sessions = stored_sessions([key for key in keys if key])
    for key, session in sessions.items():
        bind_old_session(key, session)
    found: dict[str | None, Viewer] = {
        key: _viewer(key, sessions[key], rights)
        for key, rights in zip(sessions, rights_of(list(sessions.values())), strict=True)
    }
    return [found.get(key, Viewer()) for key in keys]


def viewer_for_cookie(session_key: str | None) -> Viewer:
    return viewers_for_cookies([session_key])[0]


def player_to_be(request: HttpRequest) -> Player:
    """This browser's player, or an unsaved one with the name and animal that it would get."""
    if player := current_player(request):
        return player
    # With the device, so that one which has lost its player does not offer their name again.
    digest = _first_visit(request, request.session.get(DEVICE_KEY, ""))
    language, animals = picked_for_device(request), animals_to_give()
    return Player(
        preferences={"language": language} if language else {},
        adjective=list(ADJECTIVES)[digest[0] % len(ADJECTIVES)],
        animal=animals[digest[1] % len(animals)],
    )


def ensure_player(request: HttpRequest) -> Player:
    """Call only on a POST. Raises LimitError."""
    player = player_to_be(request)
    if not player.pk:
        limits.NEW_PLAYERS.spend(limits.client_address(request))
        with transaction.atomic():
            device = ensure_device(request)
            # The other half of a double tap may have been here first.
            player = _present(request.session, *rights_of([request.session])) or player
            if not player.pk:
                player.save()
                Access.objects.create(device=device, player=player, way=Way.MADE)
    if player != current_player(request) or request.session.get(PLAYER_KEY) != player.pk:
        become(request, player)
    return current_player(request) or player


def ensure_device(request: HttpRequest) -> Device:
    """This browser's, locked until the transaction ends."""
    devices = Device.objects.select_for_update(no_key=True)
    if (key := current_device(request)) and (device := devices.filter(pk=key).first()):
        return device
    mark = _first_visit(request).hex()
    # After a moment the form cookie must stop being a way in.
    devices.filter(mark=mark, created_at__lt=timezone.now() - DOUBLE_TAP_WINDOW).update(mark=None)
    device, _ = devices.get_or_create(mark=mark, defaults={"kind": kind_of(request)})
    request.session[DEVICE_KEY] = str(device.pk)
    return device


def become(request: HttpRequest, player: Player) -> None:
    """Make `player` the present one. If this browser has just lost them, another of its own is."""
    request.session[PLAYER_KEY] = player.pk
    read_again(request)
    # Then whatever goes wrong next is put down to that loss: see `lost_its_player`.
    vars(request)["_player"] = vars(request)["_player"] or player


def note_sharing(request: HttpRequest, table_id: int, seats: int) -> None:
    """Remember how many seats this browser has been shown at a table: see `Viewer.shared`."""
    noted = dict(request.session.get(SHARED_KEY, ()))
    if noted.pop(table_id, 1) != max(seats, 1):
        noted |= {table_id: seats} if seats > 1 else {}
        request.session[SHARED_KEY] = list(noted.items())[-SHARED_TABLES_KEPT:]


def start_afresh(request: HttpRequest) -> None:
    """Make this browser nobody, with new cookies. Its old ones open nothing from now on."""
    if not serves_another_copy(request.COOKIES):
        rotate_token(request)
    request.session.delete()
    request.session = SessionStore()
    read_again(request)


def preferences_of(request: HttpRequest) -> Preferences:
    player = current_player(request)
    return Preferences.from_json(player.preferences if player else None)


def _first_visit(request: HttpRequest, more: str = "") -> bytes:
    """The form cookie is the one thing that both halves of a first double tap have in common."""
    get_token(request)
    secret = request.META["CSRF_COOKIE"] + more
    return salted_hmac("first visit", secret, algorithm="sha256").digest()


def _present(session: SessionData, rights: Rights) -> Player | None:
    """If whoever was picked has gone from this browser, the others remain."""
    by_key = {player.pk: player for player in rights.players}
    picked = (by_key.get(session.get(key, 0)) for key in (PLAYER_KEY, BEFORE_KEY))
    return next(filter(None, [*picked, *rights.players]), None)


def _viewer(key: str | None, session: SessionData, rights: Rights) -> Viewer:
    if not (rights.players or rights.loans):
        return Viewer()
    browser = salted_hmac("browser", key or "").hexdigest()[:16]
    shared = tuple((table, seats) for table, seats in session.get(SHARED_KEY, ()))
    return replace(
        Viewer.of(_present(session, rights), rights.players),
        browser=browser,
        shared=shared,
        loans=tuple(Loan(a.scope, a.player.pk, a.player.epoch, a.is_picked) for a in rights.loans),
        newly_lent=frozenset(each.pk for each in rights.newly_lent),
    )


def _renew(request: HttpRequest, player: Player | None) -> None:
    session, today = request.session, timezone.localdate()
    if session.get(RENEWED_KEY) != (renewed := f"{today} {session[DEVICE_KEY]}"):
        session[RENEWED_KEY] = renewed
        Device.objects.filter(pk=session[DEVICE_KEY]).update(seen_on=today, kind=kind_of(request))
    if player and player.seen_on != today:
        player.seen_on = today
        Player.objects.filter(pk=player.pk).update(seen_on=today)
