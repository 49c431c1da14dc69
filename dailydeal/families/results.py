"""A family's Daily Deals, compared deal by deal, whatever the date was for each player."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Any, NamedTuple

from django.db import transaction
from django.db.models import FilteredRelation, Q, QuerySet

from dailydeal import days
from dailydeal.deals import PLAYER_SEAT
from dailydeal.models import Attempt
from games.families.models import Family, Member
from games.players.models import Player
from games.players.preferences import Preferences
from games.tables.storage import skills

WEEK = 7
BEST_DAYS = 5
SCORED_IN_PASSING = 3
"""Of results with no skill yet, such as a newcomer's, the most that one page waits for."""


class Showing(NamedTuple):
    """Books and skill, for one deal or several."""

    books: int
    skill: int | None


@dataclass(frozen=True, slots=True)
class DailyResults:
    """What one reader may know of some members' results."""

    shown: dict[int, dict[date, Showing]]
    """By player. It has nothing of a deal that the reader could still play."""
    hidden: set[tuple[int, date]]
    """Who has finished those deals."""
    shows_skill: bool
    """Not to someone who plays by pictures."""

    @classmethod
    def read(
        cls, family: Family, members: Iterable[Member], reader: Player, first: date, last: date
    ) -> "DailyResults":
        """`reader` is whoever is playing on the device: a brother's try opens nothing to her."""
        tries = _first_tries(family, {each.player_id for each in members}, first, last)
        oldest_open = days.oldest_open_day()
        hidden = {(key, day) for key, day in tries if day >= oldest_open}
        hidden = {(key, day) for key, day in hidden if (reader.pk, day) not in tries}
        tries = {place: row for place, row in tries.items() if place not in hidden}
        unscored = [(row.game_id, PLAYER_SEAT) for row in tries.values() if not row.scorecard_id]
        late = skills.skills_of(unscored[::-1][:SCORED_IN_PASSING]) if unscored else {}
        shown: dict[int, dict[date, Showing]] = defaultdict(dict)
        for (key, day), row in tries.items():
            score = late.get((row.game_id, PLAYER_SEAT))
            shown[key][day] = Showing(row.books, score.skill if score else row.skill)
        return cls(shown, hidden, not Preferences.from_json(reader.preferences).pictures)

    @classmethod
    def of_week(
        cls, family: Family, members: Iterable[Member], reader: Player, last: date
    ) -> "DailyResults":
        return cls.read(family, members, reader, last - timedelta(WEEK - 1), last)

    def on(self, day: date, member: Member) -> Showing | None:
        return self.shown[member.player_id].get(day)

    def has_played(self, day: date, member: Member) -> bool:
        return day in self.shown[member.player_id] or (member.player_id, day) in self.hidden

    def best_days(self, member: Member) -> Showing | None:
        """The books of their best five days, and the average skill of all."""
        if not (played := list(self.shown[member.player_id].values())):
            return None
        books = sorted(each.books for each in played)[-BEST_DAYS:]
        return Showing(sum(books), average_skill(played))

    def shared_by(self, one: Member, other: Member) -> list[tuple[date, Showing, Showing]]:
        """The deals that both have played, the latest first."""
        ours, theirs = self.shown[one.player_id], self.shown[other.player_id]
        return [(day, ours[day], theirs[day]) for day in sorted(ours.keys() & theirs)[::-1]]


def average_skill(played: Sequence[Showing]) -> int | None:
    marks = [each.skill for each in played if each.skill is not None]
    return int(sum(marks) / len(marks) + 0.5) if marks else None


def score_skill_soon(game_id: int, **_signal: Any) -> None:
    """A member's try is marked as it ends, so that their family's page need not wait for it."""

    def score() -> None:
        tries = Attempt.objects.filter(game=game_id, counted=True)
        if tries.filter(player__memberships__isnull=False).exists():
            skills.skill_of(game_id, PLAYER_SEAT)

    transaction.on_commit(score, robust=True)


class _Try(NamedTuple):
    pk: int
    player_id: int
    day: date
    books: int
    game_id: int
    scorecard_id: int | None
    skill: int | None


def _first_tries(
    family: Family, player_ids: set[int], first: date, last: date
) -> dict[tuple[int, date], _Try]:
    """By player and day. Of tries at one deal on two devices, the one begun first counts."""
    finished = Attempt.objects.filter(counted=True, books__isnull=False)
    finished = finished.filter(deal__gte=first, deal__lte=last)
    own = _rows(finished.filter(player__in=player_ids), "player")
    carried = _rows(finished.filter(carried__family=family), "carried__player")
    tries: dict[tuple[int, date], _Try] = {}
    for _pk, row in sorted((own | carried).items()):
        if row.player_id in player_ids:
            tries.setdefault((row.player_id, row.day), row)
    return tries


def _rows(attempts: QuerySet[Attempt], owner: str) -> dict[int, _Try]:
    marked = Q(game__scorecards__seat=PLAYER_SEAT, game__scorecards__version__gt=0)
    scored = attempts.annotate(card=FilteredRelation("game__scorecards", condition=marked))
    rows = scored.values_list("pk", owner, "deal", "books", "game", "card__id", "card__skill")
    return {row[0]: _Try._make(row) for row in rows}
