"""Players and results for the Daily Deal's tests."""

from collections import Counter
from datetime import UTC, date, datetime
from types import SimpleNamespace

from django.db import transaction

from dailydeal import attempts, scoring
from dailydeal.models import Attempt, Tally
from games.players.models import Player
from games.tables.operations.commit import change_table
from games.tables.play import turns

DAY = date(2026, 6, 10)
NOON = datetime(2026, 6, 10, 12, tzinfo=UTC)
CLOSING = datetime(2026, 6, 11, 12, tzinfo=UTC)


def new_player(**fields):
    return Player.objects.create(**{"adjective": "sunny", "animal": "fox"} | fields)


def play_out(attempt):
    """Normal makes every move that is left."""
    change_table(attempt.game.table.token, turns.played_out)
    return Attempt.objects.get(pk=attempt.pk)


def touched(attempt):
    """Its player asks one question."""
    token = attempt.game.table.token
    change_table(token, lambda state: turns.played(state, state.game.view(0).legal_asks[0]))
    return attempt


def score(attempt, books):
    """As if its game had ended with this many books."""
    with transaction.atomic():
        scoring.score_game(attempt.game_id, SimpleNamespace(books=["A" * books]))
    return Attempt.objects.get(pk=attempt.pk)


def result(books, player=None, day=DAY):
    return score(attempts.claim(player or new_player(), day), books)


def tallies(day=DAY):
    """The day's tallies, once they are shown to agree with its rows."""
    stored = dict(Tally.objects.filter(deal=day, players__gt=0).values_list("books", "players"))
    rows = Attempt.objects.filter(deal=day, counted=True, books__isnull=False)
    assert stored == Counter(rows.values_list("books", flat=True))
    assert not rows.filter(list_order=None).exists()
    return stored
