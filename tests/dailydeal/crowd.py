"""Many results at once, for tests and the benchmark. Their games are rows that nobody played."""

from collections import Counter
from random import Random
from secrets import token_hex

from django.db import transaction
from django.db.models import F, Max

from dailydeal.deals import MOST_BOOKS, deal_for
from dailydeal.models import Attempt, Tally
from dailydeal.scoring import list_order
from games.players.models import Player
from games.players.ready_made import ADJECTIVES, ANIMALS
from games.tables.models import Game, Table


def new_players(count):
    choose = Random(count).choice
    return Player.objects.bulk_create(
        Player(adjective=choose(list(ADJECTIVES)), animal=choose(list(ANIMALS)))
        for _ in range(count)
    )


def likely_books(count, seed=0):
    randomness = Random(seed)
    return [min(MOST_BOOKS, abs(round(randomness.gauss(3.5, 2)))) for _ in range(count)]


@transaction.atomic
def add_results(day, scores, players=None):
    deal, table = deal_for(day), Table.objects.create(token=token_hex(12))
    players = players or new_players(len(scores))
    games = Game.objects.bulk_create(
        Game(table=table, number=number, seat_count=4, rules={}) for number in range(len(scores))
    )
    # Above every id so far, so that they order the list as ids would.
    first = (Attempt.objects.aggregate(last=Max("pk"))["last"] or 0) + 1
    Attempt.objects.bulk_create(
        Attempt(
            player=player,
            deal=deal,
            game=game,
            counted=True,
            books=books,
            list_order=list_order(books, first + game.number),
        )
        for player, game, books in zip(players, games, scores, strict=True)
    )
    for books, count in Counter(scores).items():
        Tally.objects.filter(deal=deal, books=books).update(players=F("players") + count)
