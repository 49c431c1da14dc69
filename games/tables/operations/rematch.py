"""The next game: it has room for those who asked to join, and waits for nobody who has gone."""

import time
from collections.abc import Container
from dataclasses import replace

from games.players.models import Player
from games.tables.live import presence
from games.tables.operations import dealing
from games.tables.operations.reseating import with_tallies
from games.tables.play import seating, turns
from games.tables.play.refusals import Refusal, RefusedError
from games.tables.play.requests import Progress
from games.tables.play.state import SeatState, TableState
from games.tables.storage import outsiders

KEEP_SEATS, WITHOUT = "again-keeping", "again-without"
"""The two answers to the question that "again" raises when somebody is missing."""


def with_joiners(
    following: TableState, finished: TableState, but: Container[int | None] = ()
) -> TableState:
    queue = outsiders.read(finished.id).that_are(Progress.QUEUED, finished, time.time())
    keys = [request.player_id for request in queue if request.player_id not in but]
    players = Player.objects.in_bulk(keys)
    for key in keys:
        if key in players and seating.has_room(following):
            following = seating.squeezed_in(following, players[key])
    return with_tallies(following)


def dealt_again(state: TableState, dealer: SeatState, do: str) -> TableState:
    following = turns.next_game(state)
    if not state.abilities.shows_presence:
        return dealing.dealt(following)
    if state.abilities.is_supervised:
        # Only its supervisor may unseat anyone, and nobody there can ask for a seat back.
        do = KEEP_SEATS
    presence.mark_here(state, dealer)
    here = presence.presence_at(state)
    missing = {each.player_id for each in here.missing}
    missing |= {each.player_id for each in here.missing_joiners}
    if do == WITHOUT:
        for seat in following.people:
            if seat.player_id in missing:
                following = seating.vacated(following, seat, heir=dealer)
        return with_tallies(dealing.dealt(with_joiners(following, state, but=missing)))
    if missing and do != KEEP_SEATS:
        raise RefusedError(Refusal.SOMEONE_MISSING)
    following = with_joiners(following, state)
    seats = (replace(seat, stand_in=seat.player_id in missing) for seat in following.seats)
    return with_tallies(dealing.dealt(replace(following, seats=tuple(seats))))
