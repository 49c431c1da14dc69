"""Counting a family's games, and moving results when two players turn out to be one person.

A win is whatever the table calls one: a shared win is a win for each, and a game that a stand-in
finished is still its person's.
"""

from collections import defaultdict
from contextlib import suppress
from itertools import groupby
from typing import Any

from django.db import transaction

from games.engine.view import View
from games.families.models import Family, FamilyTable
from games.families.scores.feats import Feats, feats_in
from games.families.scores.models import CarriedTry, FamilyGame, RunningTotal, SeatResult
from games.packs.pack import STANDARD
from games.players.models import Player
from games.tables.models import Game, Seat, Table
from games.tables.operations.commit import lock_tables
from games.tables.play.refusals import UnreadableGameError
from games.tables.storage import store


def count_game(game_id: int, view: View, **_signal: Any) -> None:
    """Runs inside the last move's transaction, so a win is saved with its game or not at all."""
    at_table = FamilyTable.objects.filter(table__games=game_id)
    if family_id := at_table.values_list("family", flat=True).first():
        game = Game.objects.only("deck", "pack", "finished_at").get(pk=game_id)
        feats = feats_in(view, game.deck.split(), ordinary_cards=game.pack in STANDARD)
        _count(family_id, game, list(game.seats.all()), feats)


@transaction.atomic
def count_table(family: Family, table_id: int) -> None:
    """The games that a table finished before it was the family's. None is counted twice."""
    # A game that is ending now has either ended by this lock, or will find the table kept.
    lock_tables(pk=table_id)
    table = Table.objects.get(pk=table_id)
    seats = list(Seat.objects.filter(game__table=table).order_by("game__number", "number"))
    _follow_tallies(seats)
    counted = FamilyGame.objects.filter(game__table=table).values("game")
    games = table.games.exclude(finished_at=None).exclude(pk__in=counted)
    for game in games.only("table", "number", "finished_at").order_by("number"):
        feats: list[Feats] = []
        # A game that cannot be read sets no record, but its result stands.
        with suppress(UnreadableGameError):
            state = store.load(table.token, game.number)
            if state.game:
                view = state.game.view(None)
                feats = feats_in(view, state.deck, ordinary_cards=state.pack.standard)
        _count(family.pk, game, [seat for seat in seats if seat.game_id == game.pk], feats)


@transaction.atomic
def merge_scores(source: Player, target: Player) -> None:
    """In every family where `source` has played, as a member or a guest."""
    totals = RunningTotal.objects.filter(player=source).order_by("family")
    for family_id in list(totals.values_list("family", flat=True)):
        _move_results(family_id, source, target)
    CarriedTry.objects.filter(player=source).update(player=target)


def export_scores(player: Player) -> list[dict[str, Any]]:
    """One for each family that holds any. Only a member is told its title."""
    titles = {each.pk: each.shown_title for each in Family.objects.filter(members__player=player)}
    games, tries = defaultdict(list), defaultdict(list)
    for result in SeatResult.objects.filter(player=player).order_by("finished_at", "pk"):
        sizes = {kind: size for kind, (size, _rank) in result.feats.items()}
        when = result.finished_at.isoformat()
        games[result.family_id].append({"finished_at": when, "won": result.won, **sizes})
    carried = CarriedTry.objects.filter(player=player).order_by("attempt__deal")
    for family_id, day, books in carried.values_list("family", "attempt__deal", "attempt__books"):
        tries[family_id].append({"day": day.isoformat(), "books": books})
    return [
        {
            "family": titles.get(family_id),
            "wins": sum(game["won"] for game in games[family_id]),
            "games": games[family_id],
            "daily_deals_carried_over": tries[family_id],
        }
        for family_id in sorted({*games, *tries})
    ]


def _count(family_id: int, game: Game, seats: list[Seat], feats: list[Feats]) -> None:
    assert game.finished_at
    FamilyGame.objects.create(family_id=family_id, game=game, finished_at=game.finished_at)
    people = {seat.player_id: seat for seat in seats if seat.player_id}
    totals = _locked_totals(family_id, *people)
    results = SeatResult.objects.bulk_create(
        SeatResult(
            family_id=family_id,
            player_id=player_id,
            game=game,
            seat=seat.number,
            finished_at=game.finished_at,
            won=seat.won,
            feats=feats[seat.number] if feats else {},
        )
        for player_id, seat in people.items()
    )
    for result in results:
        _add(totals[result.player_id], result)
        totals[result.player_id].save(update_fields=["wins", "bests"])


def _locked_totals(family_id: int, *player_ids: int) -> dict[int, RunningTotal]:
    """Always in one order, since two of a family's tables may finish at once."""
    totals = RunningTotal.objects.select_for_update()
    return {
        key: totals.get_or_create(family_id=family_id, player_id=key)[0]
        for key in sorted(player_ids)
    }


def _add(total: RunningTotal, result: SeatResult) -> None:
    total.wins += result.won
    for kind, (size, rank) in result.feats.items():
        feat = [size, result.finished_at.timestamp(), rank]
        total.bests[kind] = max(feat, total.bests.get(kind, feat))


def _move_results(family_id: int, source: Player, target: Player) -> None:
    if source.pk == target.pk:
        return
    totals = _locked_totals(family_id, source.pk, target.pk)
    theirs, ours = (
        SeatResult.objects.filter(family=family_id, player=each) for each in (source, target)
    )
    # A game in which both sat counts once, as a win if either won it.
    ours.filter(won=False, game__in=theirs.filter(won=True).values("game")).delete()
    theirs.filter(game__in=ours.values("game")).delete()
    theirs.update(player=target)
    totals[source.pk].delete()
    total = totals[target.pk]
    total.wins, total.bests = 0, {}
    for result in ours:
        _add(total, result)
    total.save(update_fields=["wins", "bests"])


def _follow_tallies(seats: list[Seat]) -> None:
    """Give earlier seats, in memory only, to whoever has had their tally since.

    Before version 0.3.0, a seat that moved to a new device went to another player, with its wins.
    """
    latest: dict[int, Seat] = {}
    last_games = {seat.player_id: seat.game_id for seat in seats}
    for game_id, in_game in groupby(seats, lambda seat: seat.game_id):
        people = {seat.player_id: seat for seat in in_game if seat.player_id}
        for player_id, seat in people.items():
            if player_id in latest or not seat.earlier_wins:
                continue
            gone = [
                (each.name != seat.name, each.number != seat.number, key)
                for key, each in latest.items()
                if last_games[key] < game_id and each.earlier_wins + each.won == seat.earlier_wins
            ]
            if gone:
                *_likeness, holder = min(gone)
                del latest[holder]
                for each in seats:
                    if each.player_id == holder:
                        each.player_id = player_id
        latest |= people
