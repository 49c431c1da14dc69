"""A player's games, for their download. They hold no card that their seat could not see."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import asdict
from json import loads
from typing import Any

from django.urls import reverse

from games.engine.view import View
from games.packs import covers
from games.players.devices import housemates_of
from games.players.models import Player
from games.tables.models import Seat
from games.tables.play.refusals import NoSuchTableError, UnreadableGameError
from games.tables.play.state import Setup, TableState
from games.tables.storage import skills, store

GAMES_AT_A_TIME = 100


def games_of(player: Player) -> Iterator[dict[str, Any]]:
    """Those that they have now, each read only when it is asked for."""
    return _read(player, list(player.seats.order_by("game").values_list("game", flat=True)))


def record_of(state: TableState) -> dict[str, Any]:
    """The engine's record of a finished game, with what was on its cards."""
    return {**loads(state.record().to_line()), **_cards_in(state.setup)}


def _cards_in(setup: Setup) -> dict[str, Any]:
    """Faces are named as in the record's questions. A pack's key is its link, so it is left out."""
    pack, rules = setup.pack, setup.rules
    if pack.standard:
        return {}
    faces = {name: pack.face_of(name) for r in rules.ranks_in_play for name in rules.faces_of(r)}
    named = {
        "title": covers.title(pack),
        "language": pack.language,
        "faces": {name: f"{face.emoji} {face.words}".strip() for name, face in faces.items()},
    }
    families = {rank: name for rank in rules.ranks_in_play if (name := pack.set_of(rank).name)}
    return {"pack": named | {"families": families} if families else named}


def _read(player: Player, games: list[int]) -> Iterator[dict[str, Any]]:
    """A game that has been thrown away or left since it was listed is left out."""
    housemates = {each.pk for each in housemates_of(player)}
    seats = (
        player.seats.select_related("game__table")
        .defer("game__snapshot", "game__moves", "game__deck")
        .order_by("game")
    )
    for first in range(0, len(games), GAMES_AT_A_TIME):
        batch = list(seats.filter(game__in=games[first : first + GAMES_AT_A_TIME]))
        scored = skills.skills_of([(seat.game_id, seat.number) for seat in batch], most_scored=0)
        for seat in batch:
            skill = scored.get((seat.game_id, seat.number))
            if seat.game.finished_at and not skill:
                skill = skills.skill_of(seat.game_id, seat.number)
            with suppress(NoSuchTableError):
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
            return {"record": record_of(state)}
    except UnreadableGameError:
        return {"unreadable": True}
    # Anyone at this device can download, so it must not be a way round the curtain.
    is_shared = not state.over and any(each.player_id in housemates for each in state.seats)
    seen = _seen(state.game.view(None if is_shared else own.number))
    return {"your_view": seen, **_cards_in(state.setup)}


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
