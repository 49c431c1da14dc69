"""People who have played at a family's table without being members."""

from django.db.models import QuerySet

from games.families.models import Family
from games.players.models import Player
from games.tables.models import Game

GAMES_REMEMBERED = 20


def guests_of(family: Family) -> QuerySet[Player]:
    games = Game.objects.filter(table__family_table__family=family).order_by("-pk")
    lately = Player.objects.filter(seats__game__in=games.values("pk")[:GAMES_REMEMBERED])
    return (
        lately.exclude(memberships__family=family)
        .exclude(family_removals__family=family)
        .distinct()
        .order_by("pk")
    )
