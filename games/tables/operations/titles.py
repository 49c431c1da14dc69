"""What tables are called, and where their endings lead. Neither raises a table's version.

An open page finds the change at its next heartbeat, or at once after `commit.announce`.
"""

from collections.abc import Mapping

from django.db.models import QuerySet

from games.tables.models import Table


def set_title(tables: QuerySet[Table], *, title: str, title_key: str) -> None:
    tables.update(title=title, title_key=title_key)


def set_titles_by_game(titles: Mapping[int, Mapping[str, str]]) -> None:
    """A `title` and `title_key` for the table that shows each of these games, in two queries."""
    showing = Table.objects.filter(game__in=titles).values_list("pk", "game")
    Table.objects.bulk_update(
        [Table(pk=key, **titles[game]) for key, game in showing], ["title", "title_key"]
    )


def set_results_url(tables: QuerySet[Table], url: str) -> None:
    """The ending links to it in place of "Play again", and a friends' table is then closed.

    An empty one undoes that.
    """
    tables.update(results_url=url)
