"""Run inside a server's own `gofish shell`, to give a player a past."""

from datetime import timedelta
from random import Random

from django.utils import timezone

from dailydeal.models import Attempt, Deal
from games.players.models import Player
from games.tables.operations.create import open_table
from games.tables.play import turns
from games.tables.play.kinds import Kind
from games.tables.play.presets import LITTLE_ONES
from games.tables.play.state import Options, Setup
from games.tables.storage import store

CLASSIC, LITTLE = Setup(level="easy"), Setup(rules=LITTLE_ONES, level="easy")


def finish(player, setup=CLASSIC, kind=Kind.LOCAL, seed=0, beside=()):
    deck = setup.rules.shuffled_pack(Random(seed))
    table = open_table(player, setup, Options(kind), deck=deck, secret="s", beside=beside)
    return store.save(table, turns.played_out(table if table.game else turns.dealt(table, deck)))


def finish_daily(player, days_ago):
    day = timezone.localdate() - timedelta(days_ago)
    deal = Deal.objects.get_or_create(day=day, defaults={"average_books": 4})[0]
    end = finish(player, kind=Kind.DAILY, seed=days_ago)
    books = len(end.game.books[0])
    Attempt.objects.create(
        player=player, deal=deal, game_id=end.game_id, counted=True, books=books, list_order=1
    )


def leave_at_their_turn(player, name="Leo", animal="koala"):
    other = Player.objects.create(adjective="kind", animal=animal, typed_name=name)
    table = open_table(player, CLASSIC, Options(Kind.FRIENDS), beside=[other])
    return store.save(table, turns.dealt(table))


def live_until(who, since, day):
    """Brings the latest player from the morning of day `since` to that of `day`, a game a day."""
    player = Player.objects.filter(accesses__isnull=False).latest("pk")
    if who == "daily":
        # On day 10 they have played already. Streaks end today, so their past is made afresh.
        player.attempts.all().delete()
        player.keepsakes.all().delete()
        player.seats.update(player=None)
        for days_ago in range(day - 1, -1 if day == 10 else 0, -1):
            finish_daily(player, days_ago)
        return
    for seed in range(since, day):
        finish(player, LITTLE if who == "child" else CLASSIC, seed=seed)
    if who == "grandparent" and day == 10:
        leave_at_their_turn(player)
