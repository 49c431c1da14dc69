"""For the few reads that nearly every page makes. The ORM takes far longer to write them."""

from collections.abc import Collection
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connections


def placeholders(values: Collection[object]) -> str:
    """For `IN (...)`. With no values it matches nothing."""
    return ", ".join(["%s"] * len(values)) or "NULL"


def select(statement: str, *values: str | int | None) -> list[Any]:
    with connections[DEFAULT_DB_ALIAS].cursor() as cursor:
        cursor.execute(statement, values)
        return list(cursor.fetchall())
