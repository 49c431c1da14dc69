"""Who plays in a browser, and which of them is playing now. Looking stores nobody."""

from dataclasses import replace
from datetime import timedelta
from typing import Any

from django.contrib.auth import HASH_SESSION_KEY, SESSION_KEY
from django.contrib.sessions.backends.base import SessionBase
from django.http import HttpRequest
from django.middleware.csrf import get_token, rotate_token
from django.utils import timezone
from django.utils.crypto import constant_time_compare, salted_hmac

from games.players import limits
from games.players.languages import device_language, picked_for_device
from games.players.models import Player, User, account_of
from games.players.names import ADJECTIVES
from games.players.preferences import Preferences
from games.players.ready_made import animals_to_give
from games.players.sessions import SessionStore, stored_sessions
from games.players.viewer import Viewer

PLAYER_KEY = "player"
HOUSEHOLD_KEY = "household"
RENEWED_KEY = "renewed"
SHARED_KEY = "shared"
SHARED_TABLES_KEPT = 20
DOUBLE_TAP_WINDOW = timedelta(minutes=1)


def current_player(request: HttpRequest) -> Player | None:
    """Who is playing in this browser, if anyone. Asking renews the session, once a day."""
    if "_player" not in vars(request):
        player, household = _players_in(request.session)
        vars(request).update(_player=player, _household=household)
        if player:
            _renew(request.session, player)
    found: Player | None = vars(request)["_player"]
    return found


def players_here(request: HttpRequest) -> list[Player]:
    """Everyone who plays in this browser, in the order in which they came."""
    return list(vars(request)["_household"]) if current_player(request) else []


def player_here(request: HttpRequest, key: str | None) -> Player | None:
    """The one of this browser's players whom a form or link names.

    If it names none, that is the present player. An empty key is from a page drawn before there
    was anybody, which showed whoever then became the first.
    """
    if key is None:
        return current_player(request)
    return next((each for each in players_here(request) if key in ("", str(each.pk))), None)


def current_account(request: HttpRequest) -> User | None:
    player = current_player(request)
    return (player.user or account_of(players_here(request))) if player else None


def is_shut_out(request: HttpRequest) -> bool:
    """Whether this browser was signed in until the password was changed on another."""
    if not hasattr(request, "session"):
        return False
    return not current_player(request) and _named_by(request.session) is not None


def lost_its_player(request: HttpRequest) -> bool:
    """Whether another tab erased this request's player, or signed it in, while it was at work."""
    player = vars(request).get("_player")
    return player is not None and not Player.objects.filter(pk=player.pk).exists()


def current_viewer(request: HttpRequest) -> Viewer:
    viewer = Viewer.of(current_player(request), players_here(request))
    viewer = replace(viewer, device_language=device_language(request))
    if not viewer.player_id:
        return viewer
    return _in_browser(viewer, request.session.session_key, request.session)


def viewers_for_cookies(keys: list[str | None]) -> list[Viewer]:
    """`viewer_for_cookie` for each. All who play alone and have no account share two queries."""
    sessions = stored_sessions([key for key in keys if key])
    alone = Player.objects.filter(user=None, household=None).only("epoch", "preferences")
    players = alone.in_bulk({each[PLAYER_KEY] for each in sessions.values() if PLAYER_KEY in each})
    found: dict[str | None, Viewer] = {
        key: _in_browser(Viewer.of(player), key, session)
        for key, session in sessions.items()
        if (player := players.get(session.get(PLAYER_KEY)))
    }
    return [found.get(key) or viewer_for_cookie(key) for key in keys]


def viewer_for_cookie(session_key: str | None) -> Viewer:
    """For sockets, which can read a session but cannot set its cookie."""
    session = SessionStore(session_key)
    player, household = _players_in(session)
    # A sign-out between those two reads would lend the new epoch to the old cookie.
    if account_of(household) and PLAYER_KEY not in SessionStore(session_key):
        return Viewer()
    return _in_browser(Viewer.of(player, household), session_key, session) if player else Viewer()


def player_to_be(request: HttpRequest) -> Player:
    """This browser's player, or an unsaved one with the name and animal that it would get."""
    if player := current_player(request):
        return player
    get_token(request)
    # The form cookie is the one thing that both halves of a first double tap have in common.
    digest = salted_hmac("first visit", request.META["CSRF_COOKIE"], algorithm="sha256").digest()
    language, animals = picked_for_device(request), animals_to_give()
    return Player(
        preferences={"language": language} if language else {},
        first_visit=digest.hex(),
        adjective=list(ADJECTIVES)[digest[0] % len(ADJECTIVES)],
        animal=animals[digest[1] % len(animals)],
    )


def ensure_player(request: HttpRequest) -> Player:
    """Call only on a POST. Raises LimitError."""
    draft = player_to_be(request)
    if draft.pk:
        return draft
    limits.NEW_PLAYERS.spend(limits.client_address(request))
    # After a moment the form cookie must stop being a way in.
    earlier = Player.objects.filter(first_visit=draft.first_visit)
    just_made = {"created_at__gte": timezone.now() - DOUBLE_TAP_WINDOW, "user": None}
    earlier.exclude(**just_made).update(first_visit=None)
    player, _ = Player.objects.get_or_create(
        first_visit=draft.first_visit,
        defaults={name: getattr(draft, name) for name in ("adjective", "animal", "preferences")},
    )
    become(request, player)
    return player


def become(request: HttpRequest, player: Player) -> None:
    """Make this browser's session name `player`, and so their household."""
    request.session[PLAYER_KEY] = player.pk
    request.session[HOUSEHOLD_KEY] = player.household_id
    vars(request).update(_player=player, _household=player.with_housemates())
    _renew(request.session, player)


def note_sharing(request: HttpRequest, table_id: int, seats: int) -> None:
    """Remember how many seats this browser has been shown at a table: see `Viewer.shared`."""
    noted = dict(request.session.get(SHARED_KEY, ()))
    if noted.pop(table_id, 1) != max(seats, 1):
        noted |= {table_id: seats} if seats > 1 else {}
        request.session[SHARED_KEY] = list(noted.items())[-SHARED_TABLES_KEPT:]


def start_afresh(request: HttpRequest) -> None:
    """Make this browser nobody, with new cookies. Its old ones open nothing from now on."""
    request.session.delete()
    request.session = SessionStore()
    vars(request)["_player"] = None
    rotate_token(request)


def preferences_of(request: HttpRequest) -> Preferences:
    player = current_player(request)
    return Preferences.from_json(player.preferences if player else None)


def _in_browser(viewer: Viewer, key: str | None, session: SessionBase | dict[str, Any]) -> Viewer:
    browser = salted_hmac("browser", key or "").hexdigest()[:16]
    shared = tuple((table, seats) for table, seats in session.get(SHARED_KEY, ()))
    return replace(viewer, browser=browser, shared=shared)


def _players_in(session: SessionBase) -> tuple[Player | None, list[Player]]:
    """The present player and their household."""
    if not (player := _named_by(session)):
        return None, []
    household = player.with_housemates()
    # Once there is an account, only browsers signed in with its present password count.
    proof = session.get(HASH_SESSION_KEY, "")
    hashes = [each.user.get_session_auth_hash() for each in household if each.user]
    if hashes and not any(constant_time_compare(proof, each) for each in hashes):
        return None, []
    return player, household


def _named_by(session: SessionBase) -> Player | None:
    """If the present player has been removed, on another device perhaps, the others remain."""
    if PLAYER_KEY not in session:
        return None
    players = Player.objects.select_related("user")
    for column, key in (("pk", PLAYER_KEY), ("household", HOUSEHOLD_KEY), ("user", SESSION_KEY)):
        if (value := session.get(key)) and (player := players.filter(**{column: value}).first()):
            return player
    return None


def _renew(session: SessionBase, player: Player) -> None:
    today = timezone.localdate()
    if session.get(RENEWED_KEY) != today.isoformat():
        session[RENEWED_KEY] = today.isoformat()
    if player.seen_on != today:
        player.seen_on = today
        Player.objects.filter(pk=player.pk).update(seen_on=today)
