"""Turning a part, which is a small frozen value, into HTML."""

from collections.abc import Hashable
from functools import cache, lru_cache
from typing import Any

from django.conf import settings
from django.template.loader import get_template
from django.utils.safestring import SafeString
from django.utils.translation import get_language

from games.tables.wording.regions import home_locale

PARTS_KEPT = 2048
"""About 2 MB. The parts that all tables share are used often enough to stay."""


def draw(part: Hashable, language: str | None = None) -> SafeString:
    """A `Seat` is drawn by templates/tables/board/seat.jinja, and so on.

    What is drawn must rest only on the part's fields and on the active language. A caller who
    knows that language can save the time of looking it up.
    """
    return _remembered(part, language or get_language())


def warm_up() -> None:
    """Loads what a table's first drawing needs, ahead of a crowd who would all wait for it."""
    home_locale().list_patterns  # noqa: B018
    for path in (settings.TEMPLATE_DIR / "tables/board").glob("*.jinja"):
        get_template(f"tables/board/{path.name}", using="jinja2")


@lru_cache(maxsize=PARTS_KEPT, typed=True)
def _remembered(part: Hashable, language: str) -> SafeString:
    return SafeString(_template(type(part)).render({"part": part, "language": language}))


@cache
def _template(kind: type) -> Any:
    return get_template(f"tables/board/{kind.__name__.lower()}.jinja", using="jinja2")
