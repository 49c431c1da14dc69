"""A request keeps its database connection to its end, unless it gives it back."""

from django.db import connection


def give_back() -> None:
    """Call before long work, so that others can use the connection. The next query takes one."""
    if connection.vendor == "postgresql" and not connection.in_atomic_block:
        connection.close()
