"""A player's own data. It holds no card that their seat could not see on the site."""

from collections.abc import Iterator
from dataclasses import asdict
from json import loads
from typing import Any

from django.db.models import F
from django.urls import reverse
from django.utils import timezone

from dailydeal.players import export_attempts
from games.engine.view import View
from games.families.players import export_families
from games.players.models import Player
from games.players.preferences import Preferences
from games.players.ready_made import in_english
from games.tables.models import Seat
from games.tables.play.refusals import NoSuchTableError, UnreadableGameError
from games.tables.storage import skills, store

FORMAT = 1
GAMES_AT_A_TIME = 100


def everything_about(player: Player) -> dict[str, Any]:
    file = file_of(player)
    return file | {"games": list(file["games"])}


def file_of(player: Player) -> dict[str, Any]:
    """Its games are an iterator, which reads them only as they are asked for."""
    user = player.account
    return {
        "format": FORMAT,
        "exported_at": timezone.now(),
        "player": {
            "name": player.stored_name,
            "public_name": in_english(player.adjective, player.animal),
            "animal": player.animal,
            "settings": Preferences.from_json(player.preferences).to_json(),
            "tips_seen": player.tips_seen,
            "last_setup": player.last_setup,
            "created_at": player.created_at,
            "last_seen_on": player.seen_on,
        },
        "account": user
        and {
            "username": user.username,
            "created_at": user.created_at,
            "last_signed_in_at": user.last_login,
        },
        "games": _games(player),
        "daily_deals": export_attempts(player),
        **export_families(player),
        "seats_asked_for": list(
            player.seat_requests.order_by("pk").values(
                "wish", "number", "reply", "asked_at", table=F("game__table__token")
            )
        ),
        "seats_lost": list(
            player.lost_seats.order_by("pk").values("reason", table=F("game__table__token"))
        ),
    }


def file_of_household(player: Player) -> dict[str, Any]:
    """`player`'s own file, with one of the same form inside it for each of the others."""
    others = (file_of(each) for each in player.with_housemates() if each != player)
    return file_of(player) | {"other_players": others}


def _games(player: Player) -> Iterator[dict[str, Any]]:
    housemates = {each.pk for each in player.with_housemates()} - {player.pk}
    seats = (
        player.seats.select_related("game__table")
        .defer("game__snapshot", "game__moves", "game__deck")
        .order_by("game")
    )
    last = 0
    while batch := list(seats.filter(game__gt=last)[:GAMES_AT_A_TIME]):
        last = batch[-1].game_id
        scored = skills.skills_of([(seat.game_id, seat.number) for seat in batch], most_scored=0)
        for seat in batch:
            skill = scored.get((seat.game_id, seat.number))
            if seat.game.finished_at and not skill:
                skill = skills.skill_of(seat.game_id, seat.number)
            yield _summary(seat, skill) | _play(seat, housemates)


def _summary(seat: Seat, skill: skills.SkillResult | None) -> dict[str, Any]:
    game = seat.game
    return {
        "table": reverse("table", args=[game.table.token]),
        "number": game.number,
        "title": game.table.title,
        "players": game.seat_count,
        "level": game.level,
        "rules": game.rules,
        "started_at": game.started_at,
        "finished_at": game.finished_at,
        "your_seat": seat.number,
        "your_name": seat.name,
        "your_books": seat.books,
        "you_won": seat.won,
        "your_skill": skill and asdict(skill),
    }


def _play(seat: Seat, housemates: set[int]) -> dict[str, Any]:
    try:
        state = store.load(seat.game.table.token, seat.game.number)
        own = state.seat_of_player(seat.player_id)
        if not state.game or not own:
            return {}
        if state.over and not state.options.sealed:
            return {"record": loads(state.record().to_line())}
    except (NoSuchTableError, UnreadableGameError):
        return {"unreadable": True}
    # Anyone at this device can download, so it must not be a way round the curtain.
    is_shared = not state.over and any(each.player_id in housemates for each in state.seats)
    return {"your_view": _seen(state.game.view(None if is_shared else own.number))}


def _seen(view: View) -> dict[str, Any]:
    return {
        "hand": view.hand,
        "dealt_and_drawn": view.taken,
        "hand_sizes": view.hand_sizes,
        "books": view.books,
        "pond": view.pond,
        "turn": view.turn,
        "history": [{"event": type(event).__name__, **asdict(event)} for event in view.log],
    }
