"""Dealing a day's cards to a player: once for the leaderboard, and after that for practice."""

from datetime import date

from django.db import IntegrityError, transaction
from django.db.models import QuerySet
from django.urls import reverse

from dailydeal import days
from dailydeal.deals import SETUP, deal_for
from dailydeal.models import Attempt, Deal
from dailydeal.titles import title_columns
from games.players.models import Player
from games.tables.operations.create import open_table
from games.tables.play.kinds import Kind
from games.tables.play.refusals import NoSuchTableError, UnreadableGameError
from games.tables.play.state import Options, TableState
from games.tables.storage import store


class NotPlayableError(Exception):
    """The day cannot be played in this way now."""


def attempts_of(player: Player) -> QuerySet[Attempt]:
    """With what `table_url` needs, and none of the cards."""
    columns = ("player", "deal", "counted", "demotion", "books", "list_order", "game__table__token")
    return (
        Attempt.objects.filter(player=player).select_related("game__table").only(*columns, "marks")
    )


def counted_attempt(player: Player | None, day: date) -> Attempt | None:
    return attempts_of(player).filter(deal=day, counted=True).first() if player else None


def table_of(attempt: Attempt) -> TableState | None:
    """None for a game that cannot be read, whose result still stands."""
    try:
        return store.load(attempt.game.table.token)
    except (NoSuchTableError, UnreadableGameError):
        return None


def table_url(attempt: Attempt) -> str:
    return reverse("table", args=[attempt.game.table.token])


def day_url(day: date) -> str:
    return reverse("daily-day", args=[day])


def claim(player: Player, day: date) -> Attempt:
    """The player's one counted attempt, dealt now unless it exists. Raises NotPlayableError."""
    if attempt := counted_attempt(player, day):
        return attempt
    if days.is_closed(day) or not days.has_begun(day):
        raise NotPlayableError
    deal = deal_for(day)
    try:
        # Whoever loses a race breaks the constraint, and their table is rolled back with it.
        with transaction.atomic():
            # A sign-in that is merging this player's attempts finishes first.
            Player.objects.select_for_update().filter(pk=player.pk).exists()
            game_id = _deal_game(player, deal, counted=True)
            return Attempt.objects.create(player=player, deal=deal, game_id=game_id, counted=True)
    except IntegrityError:
        if attempt := counted_attempt(player, day):
            return attempt
        raise


def may_practise(day: date, counted: Attempt | None) -> bool:
    return days.is_closed(day) or (counted is not None and counted.finished)


def practise(player: Player, day: date, once: str = "") -> Attempt:
    """Calls with the same `once` share one game. Raises NotPlayableError."""
    if not may_practise(day, counted_attempt(player, day)):
        raise NotPlayableError
    deal = deal_for(day)
    with transaction.atomic():
        game_id = _deal_game(player, deal, counted=False, once=once and f"{day}:{once}")
        fields = {"player": player, "deal": deal, "counted": False}
        return Attempt.objects.get_or_create(game_id=game_id, defaults=fields)[0]


def _deal_game(player: Player, deal: Deal, *, counted: bool, once: str = "") -> int:
    named = title_columns(deal.day, counted=counted)
    options = Options(
        hints=days.is_closed(deal.day),
        kind=Kind.DAILY,
        sealed_until=days.closes_at(deal.day),
        title=named["title"],
        title_key=named["title_key"],
        results_url=day_url(deal.day),
    )
    deck = tuple(deal.deck.split())
    state = open_table(player, SETUP, options, once=once, deck=deck, secret=deal.secret)
    assert state.game_id
    return state.game_id
