"""A day's results. Places come from its tallies and rows from index ranges, so size is no cost."""

from collections import Counter
from dataclasses import dataclass, replace
from datetime import date

from django.db.models import OuterRef, Subquery

from dailydeal.deals import PLAYER_SEAT, SCORES
from dailydeal.models import Attempt, Tally
from games.players.ready_made import ready_made_name
from games.skill.models import Scorecard
from games.tables.wording.lists import place_called

TOP = 10
NEIGHBOURS = 2
PAGE = 20


@dataclass(frozen=True, slots=True)
class Spread:
    """How many players made each number of books."""

    players: tuple[int, ...]

    @classmethod
    def of(cls, day: date) -> "Spread":
        stored = dict(Tally.objects.filter(deal=day).values_list("books", "players"))
        return cls(tuple(stored.get(books, 0) for books in SCORES))

    @property
    def finishers(self) -> int:
        return sum(self.players)

    def place_name(self, books: int) -> str:
        """Equal books share a place, and the next place is skipped: 1st, 1st, 3rd."""
        return place_called(sum(self.players[books + 1 :]) + 1)

    def percent_beaten(self, books: int) -> int | None:
        """Of the other players, rounded down so that 100 means all. None if there are none."""
        others = self.finishers - 1
        return min(100, 100 * sum(self.players[:books]) // others) if others > 0 else None


@dataclass(frozen=True, slots=True)
class Row:
    order: int
    place: str
    name: str
    animal: str
    books: int
    skill: int | None
    yours: bool


@dataclass(frozen=True, slots=True)
class Listing:
    rows: list[Row]
    around_you: list[Row]
    """After a gap. Empty if `rows` reaches you."""
    higher: int | None
    lower: int | None
    """The orders that the pages before and after start from, if there are such pages."""

    @classmethod
    def of(
        cls, rows: list[Row], around_you: list[Row], higher: int | None, lower: int | None
    ) -> "Listing":
        """Ready-made names are few, so a page numbers any that it repeats. Yours stays as it is."""
        shown = Counter(row.name for row in (*rows, *around_you) if row.yours)

        def told_apart(row: Row) -> Row:
            if row.yours:
                return row
            shown[row.name] += 1
            return replace(row, name=f"{row.name} {n}") if (n := shown[row.name]) > 1 else row

        return cls([*map(told_apart, rows)], [*map(told_apart, around_you)], higher, lower)


@dataclass(frozen=True, slots=True)
class Leaderboard:
    day: date
    spread: Spread
    own_order: int | None

    def overview(self) -> Listing:
        """The top, and the rows around your own."""
        top = self._after(-1, TOP + 1)
        rows, near = top[:TOP], []
        if self.own_order is not None:
            near = self._before(self.own_order, NEIGHBOURS)
            near += self._after(self.own_order - 1, NEIGHBOURS + 1)
        if not (rows and near) or near[0].order > top[-1].order:
            return Listing.of(rows, near, None, rows[-1].order if len(top) > TOP else None)
        rows += [row for row in near if row.order > rows[-1].order]
        return Listing.of(
            rows, [], None, rows[-1].order if self.spread.finishers > len(rows) else None
        )

    def page_after(self, order: int) -> Listing:
        found = self._after(order, PAGE + 1)
        if not found:
            return self.overview()
        rows = found[:PAGE]
        return Listing.of(rows, [], rows[0].order, rows[-1].order if len(found) > PAGE else None)

    def page_before(self, order: int) -> Listing:
        """Like `page_after`, it gives the overview once there is no such page."""
        found = self._before(order, PAGE + 1)
        if len(found) <= PAGE:
            return self.overview()
        rows = found[1:]
        return Listing.of(rows, [], rows[0].order, rows[-1].order)

    def _after(self, order: int, most: int) -> list[Row]:
        return self._rows("list_order", most, list_order__gt=order)

    def _before(self, order: int, most: int) -> list[Row]:
        return self._rows("-list_order", most, list_order__lt=order)[::-1]

    def _rows(self, ordering: str, most: int, **bounds: int) -> list[Row]:
        listed = Attempt.objects.filter(deal=self.day, **bounds).order_by(ordering)
        card = Scorecard.objects.filter(game=OuterRef("game"), seat=PLAYER_SEAT)
        # A typed name is never read, so it cannot be shown.
        found = listed.annotate(skill=Subquery(card.values("skill"))).values_list(
            "list_order", "books", "skill", "player__adjective", "player__animal"
        )
        return [
            Row(
                order=order,
                place=self.spread.place_name(books),
                name=ready_made_name(adjective, animal),
                animal=animal,
                books=books,
                skill=skill,
                yours=order == self.own_order,
            )
            for order, books, skill, adjective, animal in found[:most]
            if order is not None and books is not None
        ]
