"""Lets an app draw the page of one kind of table, in a template that extends the usual one."""

from collections.abc import Callable
from typing import Any, TypeAlias

from django.http import HttpRequest, HttpResponse

from games.tables.play.kinds import Kind

Page: TypeAlias = Callable[[HttpRequest, str, dict[str, Any]], HttpResponse]

pages: dict[Kind, Page] = {}


def add_page(kind: Kind, page: Page) -> None:
    """Call in `AppConfig.ready`. `page` is given the usual template and its context.

    That is `tables/table.html`, a curtain that stands before it, its look back or its rules.
    Each context has the table's `token`, and whether the reader is `seated`.
    """
    pages[kind] = page
