"""One tap to play: finding the family's table, and sitting down at it."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from enum import StrEnum
from functools import partial

from django.db import transaction
from django.utils import timezone

from games.engine.rules import SEAT_COUNTS
from games.families import locks
from games.families.exceptions import OvertakenError
from games.families.models import Family, FamilyTable
from games.families.presence import SHORT_PAUSE, TableGlimpse, glimpses
from games.players.models import Player
from games.tables.forms import SetupForm
from games.tables.live import presence
from games.tables.models import Game, Seat
from games.tables.operations import rematch, requests
from games.tables.operations.create import open_table
from games.tables.operations.reseating import change_seats, with_tallies
from games.tables.play import seating, turns
from games.tables.play.kinds import Kind
from games.tables.play.presence import HOST_AWAY_LIMIT, Presence
from games.tables.play.refusals import NoSuchTableError, Refusal, RefusedError, UnreadableGameError
from games.tables.play.requests import Loss
from games.tables.play.state import Options, SeatState, Setup, TableState
from games.tables.storage import store

MOST_AT_A_TABLE = max(SEAT_COUNTS)


class Plan(StrEnum):
    """What someone would like if the table is busy."""

    ASK_ME = ""
    NEXT_GAME = "next"
    SECOND_TABLE = "second"


@transaction.atomic
def gather(family: Family, party: Sequence[Player], plan: Plan = Plan.ASK_ME) -> str | None:
    """The token of the table for `party`, who share a device; or None if they must choose.

    The family is locked meanwhile, so that two who tap together reach one table.
    """
    locks.lock(family)
    members = set(family.members.values_list("player", flat=True))
    if party[0].pk not in members:
        raise OvertakenError
    party = [each for each in party if each.pk in members]
    first = party[0].pk
    seen = [each for each in glimpses([family])[family.pk] if not each.is_spent(first)]
    if playing := next((each for each in seen if each.awaits(first)), None):
        return playing.token
    open_now = [each for each in seen if not each.in_play and each.used_within(SHORT_PAUSE)]
    # Their own lobby first, and then wherever most people are.
    open_now.sort(key=lambda each: (not (each.in_lobby and each.seats(first)), -len(each.present)))
    occupied = [each for each in open_now if each.present or (each.in_lobby and each.people)]
    if token := _sit_at_any(occupied, party):
        return token
    if plan is not Plan.SECOND_TABLE and (busy := busy_among(seen)):
        return _queue_at_any(busy, party) if plan is Plan.NEXT_GAME else None
    idle = [each for each in seen if not (each.in_play or each.closed or each in occupied)]
    return _sit_at_any(idle, party) or _new_table(family, party)


def busy_among(seen: list[TableGlimpse]) -> list[TableGlimpse]:
    """Those at which someone who found no seat might wait for one."""
    return [
        each
        for each in seen
        if each.present or (each.used_within(SHORT_PAUSE) and each.people and not each.finished_at)
    ]


def usual_party(family: Family, player: Player, sharers: Sequence[Player]) -> list[Player]:
    """`player`, with those on their device who were in their last game with this family."""
    if not (others := [each for each in sharers if each != player]):
        return [player]
    own = Seat.objects.filter(player=player, game__table__family_table__family=family)
    last = own.exclude(game__started_at=None).order_by("-game").values("game")[:1]
    beside = set(Seat.objects.filter(game__in=last).values_list("player", flat=True))
    return [player, *(each for each in others if each.pk in beside)]


def _sit_at_any(seen: list[TableGlimpse], party: Sequence[Player]) -> str | None:
    for table in seen:
        with suppress(RefusedError, UnreadableGameError, NoSuchTableError), transaction.atomic():
            quiet = timezone.now() - table.changed_at > SHORT_PAUSE
            sat = partial(_sat, party, quiet)
            # That last week's players have gone home is no news.
            return _arrived(change_seats(table.token, sat, quietly=True), party)
    return None


def _sat(party: Sequence[Player], quiet: bool, state: TableState) -> TableState:
    """A lobby with `party` in it, and without those who have gone home. Raises RefusedError."""
    if state.game and not state.over:
        raise RefusedError(Refusal.ALREADY_DEALT)
    room, keys = presence.presence_at(state), {player.pk for player in party}
    company = [each for each in state.people if room.is_here(each) and each.player_id not in keys]
    removed = any(room.outsiders.losses.get(key) is Loss.REMOVED for key in keys)
    if removed and company and not state.over:
        raise RefusedError(Refusal.WAS_REMOVED)
    lobby = turns.next_lobby(state) if state.over else state
    for seat in lobby.people:
        if seat.player_id not in keys and _has_gone(room, seat, quiet=quiet):
            lobby = seating.vacated(lobby, seat)
    # Otherwise its seats are as its host has arranged them.
    reopened = state.over or not lobby.people or lobby.people != state.people
    for player in party:
        lobby = seating.squeezed_in(lobby, player)
    if state.over:
        absent = {each.player_id for each in room.missing_joiners}
        lobby = rematch.with_joiners(lobby, state, but=absent)
    if state.over or not company:
        lobby = replace(lobby, host_id=party[0].pk)
    if reopened:
        lobby = seating.rearranged(lobby, _for_people(lobby.setup, len(lobby.people)))
    return with_tallies(lobby)


def _for_people(setup: Setup, people: int) -> Setup:
    """Whoever comes next gets a seat added, so none is kept for a computer but a lone player's."""
    return replace(setup, seats=max(people, min(SEAT_COUNTS)))


def _has_gone(room: Presence, seat: SeatState, *, quiet: bool) -> bool:
    if room.is_here(seat) or room.state.over:
        return not room.is_here(seat)
    last = room.sightings[seat.number]
    return quiet and (last.guessed or room.now - last.at > HOST_AWAY_LIMIT)


def _queue_at_any(busy: list[TableGlimpse], party: Sequence[Player]) -> str | None:
    for table in busy:
        # A closed table deals no more games.
        if table.closed:
            continue
        with suppress(RefusedError, UnreadableGameError, NoSuchTableError), transaction.atomic():
            for player in sorted(party, key=lambda each: each.pk):
                requests.ask(table.token, player, None)
            return table.token
        # Part of the party may have been shown as waiting.
        requests.forget(party[0])
    return None


def _new_table(family: Family, party: Sequence[Player]) -> str:
    setup, hints = SetupForm.as_last_time(party[0], Kind.FRIENDS).default, True
    dealt = Game.objects.filter(table__family_table__family=family, started_at__isnull=False)
    if last := dealt.order_by("-started_at").values_list("table__token", "number").first():
        with suppress(UnreadableGameError):
            usual = store.load(*last)
            setup, hints = usual.setup, usual.options.hints
    setup = _for_people(setup, len(party))
    named = family.table_title
    options = Options(Kind.FRIENDS, hints=hints, title=named["title"], title_key=named["title_key"])
    state = open_table(party[0], setup, options, beside=party[1:])
    FamilyTable.objects.create(family=family, table_id=state.id)
    return _arrived(state, party)


def _arrived(state: TableState, party: Sequence[Player]) -> str:
    """Before their page has loaded, since the next to tap must find them here."""
    for player in party:
        presence.mark_onlooker(state, player.pk)
    return state.token
