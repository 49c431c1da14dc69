"""The running score, the records and the latest games, each in one query of a bounded size."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import groupby
from typing import Any, NamedTuple

from django.db.models import F, Func, IntegerField, OuterRef, Subquery

from games.engine.cards import Rank
from games.families.models import Family, Member
from games.families.scores.feats import Feat
from games.families.scores.models import FamilyGame, RunningTotal, SeatResult
from games.tables.models import Seat

RECENT_GAMES = 5


class MemberScore(NamedTuple):
    member: Member
    month_wins: int
    wins: int
    bests: dict[str, list[Any]]


@dataclass(frozen=True, slots=True)
class FamilyRecord:
    feat: Feat
    holder: Member
    size: int
    rank: Rank


class PlayedSeat(NamedTuple):
    game_id: int
    player_id: int | None
    name: str
    name_key: str
    face: str
    books: int
    won: bool
    finished_at: datetime


def scores_of(
    family: Family, members: Sequence[Member], month_began: datetime
) -> list[MemberScore]:
    """The leader first. The month begins by the reader's zone, so an index counts it."""
    wins_since = SeatResult.objects.filter(
        family=family, player=OuterRef("player"), won=True, finished_at__gte=month_began
    ).values(count=Func(F("finished_at"), function="COUNT", output_field=IntegerField()))
    totals = RunningTotal.objects.filter(family=family, player__in=family.members.values("player"))
    rows = totals.values_list("player", Subquery(wins_since), "wins", "bests")
    stored = {player_id: rest for player_id, *rest in rows}
    scores = [MemberScore(each, *stored.get(each.player_id, (0, 0, {}))) for each in members]
    return sorted(scores, key=lambda score: (-score.month_wins, -score.wins))


def records_in(scores: Sequence[MemberScore]) -> list[FamilyRecord]:
    """Equalling a record takes it, so that even the highest possible can change hands."""
    records = []
    for feat in Feat:
        if rivals := [score for score in scores if feat in score.bests]:
            best = max(rivals, key=lambda score: score.bests[feat][:2])
            size, _when, rank = best.bests[feat]
            records.append(FamilyRecord(feat, best.member, size, rank))
    return records


def recent_games(family: Family) -> list[list[PlayedSeat]]:
    """The latest first, each with its seats from the most books to the fewest."""
    latest = FamilyGame.objects.filter(family=family).order_by("-finished_at", "-pk")
    seats = Seat.objects.filter(game__in=latest.values("game")[:RECENT_GAMES])
    rows = seats.order_by("-game__finished_at", "-game_id", "-books", "number").values_list(
        "game", "player", "name", "name_key", "face", "books", "won", "game__finished_at"
    )
    games = groupby(map(PlayedSeat._make, rows), lambda seat: seat.game_id)
    return [list(seats) for _game_id, seats in games]
