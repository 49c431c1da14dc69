"""Seat requests as they were first released: one to a seat, by its number."""

from dataclasses import replace
from typing import NamedTuple

from games.players.models import Player
from games.tables import models
from games.tables.live.presence import Presence, presence_at
from games.tables.operations import actions, requests
from games.tables.play.protocol import Message
from games.tables.play.refusals import Refusal, RefusedError
from games.tables.play.requests import Progress, Reply
from games.tables.play.state import TableState
from games.tables.storage import outsiders


class SeatRequest(NamedTuple):
    player_id: int
    name: str
    face: str
    declined: bool = False


def room_at(state: TableState) -> Presence:
    presence = presence_at(state)
    by_seat = {
        each.number: SeatRequest(each.player_id, each.name, each.face, each.reply is Reply.NO)
        for each in presence.outsiders.requests.values()
        if each.number is not None
        and each.progress(state, presence.now) in (Progress.OPEN, Progress.DECLINED)
    }
    return replace(presence, requests=by_seat)


def request_seat(state: TableState, number: int, request: SeatRequest) -> None:
    requests.ask(state.token, Player.objects.get(pk=request.player_id), number)
    if request.declined:
        asked = models.SeatRequest.objects.filter(game=state.game_id, player=request.player_id)
        asked.update(reply=Reply.NO)
        outsiders.renew_copy(state.id)


def drop_request(state: TableState, number: int) -> None:
    models.SeatRequest.objects.filter(game=state.game_id, number=number).delete()
    outsiders.renew_copy(state.id)


def pending_request(state: TableState, message: Message) -> SeatRequest:
    actions.require_friends(state)
    for each in presence_at(state).open_requests:
        if (each.player_id, each.number) == (message.player, message.target):
            return SeatRequest(each.player_id, each.name, each.face)
    raise RefusedError(Refusal.REQUEST_GONE)
