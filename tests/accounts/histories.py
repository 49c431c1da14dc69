"""Long histories, made quickly by copying one stored table."""

from django.db import connection

from games.skill.models import Scorecard
from games.tables.models import Game, Seat, Table


def copied(state, count):
    """The tokens of `count` more tables like this one, each with its present game."""
    table, game = (
        model.objects.values().get(pk=key) | {"id": None}
        for model, key in ((Table, state.id), (Game, state.game_id))
    )
    tables = Table.objects.bulk_create(
        Table(**table | {"token": f"{state.token}-{n}", "game_id": None}) for n in range(count)
    )
    games = Game.objects.bulk_create(Game(**game | {"table_id": each.pk}) for each in tables)
    for model in (Seat, Scorecard):
        rows = list(model.objects.filter(game=state.game_id).values())
        model.objects.bulk_create(
            model(**row | {"id": None, "game_id": each.pk}) for each in games for row in rows
        )
    with connection.cursor() as cursor:
        cursor.execute(
            "UPDATE tables_table SET game_id ="
            " (SELECT id FROM tables_game WHERE table_id = tables_table.id) WHERE game_id IS NULL"
        )
    return [each.token for each in tables]
