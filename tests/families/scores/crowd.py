"""A family with a long history, for a test and the benchmark. Nobody played its games."""

from datetime import timedelta
from random import Random
from secrets import token_hex

from django.db import transaction
from django.utils import timezone

from dailydeal.models import Attempt
from games.computers.skill import VERSION
from games.families.models import FamilyTable
from games.families.scores.models import FamilyGame, RunningTotal, SeatResult
from games.players.models import Player
from games.players.ready_made import ANIMALS
from games.skill.models import Scorecard
from games.tables.models import Game, Seat, Table
from tests.dailydeal.crowd import add_results, likely_books
from tests.families.factories import make_family

FEATS = {"books": [7, ""], "luck": [12, "6"], "trips": [9, ""]}


@transaction.atomic
def busy_family(members, games, deals):
    """Every game is of the last hours, and every member has played each of the last `deals`."""
    faces = list(ANIMALS)
    people = Player.objects.bulk_create(
        Player(adjective="kind", animal=faces[number % len(faces)], typed_name=f"Cousin {number}")
        for number in range(members)
    )
    family = make_family(*people)
    _add_games(family, people, games)
    for ago in range(deals):
        add_results(timezone.localdate() - timedelta(ago), likely_books(members, ago), people)
    Scorecard.objects.bulk_create(
        Scorecard(game_id=game_id, seat=0, version=VERSION, skill=50 + game_id % 50)
        for game_id in Attempt.objects.filter(player__in=people).values_list("game", flat=True)
    )
    return family


def _add_games(family, people, count):
    table, now, seats = Table.objects.create(token=token_hex(12)), timezone.now(), len(people[:6])
    FamilyTable.objects.create(family=family, table=table)
    games = Game.objects.bulk_create(
        Game(table=table, number=n, seat_count=seats, rules={}, finished_at=now - timedelta(0, n))
        for n in range(count)
    )
    FamilyGame.objects.bulk_create(
        FamilyGame(family=family, game=game, finished_at=game.finished_at) for game in games
    )
    choose = Random(count).sample
    sat = Seat.objects.bulk_create(
        Seat(game=game, number=n, player=each, face=each.animal, books=6 - n, won=n == 0)
        for game in games
        for n, each in enumerate(choose(people, seats))
    )
    SeatResult.objects.bulk_create(
        SeatResult(
            family=family,
            player_id=seat.player_id,
            game=seat.game,
            seat=seat.number,
            finished_at=seat.game.finished_at,
            won=seat.won,
            feats=FEATS,
        )
        for seat in sat
    )
    winners = [seat.player_id for seat in sat if seat.won]
    bests = {kind: [size, now.timestamp(), rank] for kind, (size, rank) in FEATS.items()}
    RunningTotal.objects.bulk_create(
        RunningTotal(family=family, player=each, wins=winners.count(each.pk), bests=bests)
        for each in people
    )
