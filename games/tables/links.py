"""A table's address."""

from django.urls import reverse

from games.tables.play.state import TableState


def table_url(state: TableState) -> str:
    return reverse("table", args=[state.token])
