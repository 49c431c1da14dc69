"""Telling the pages that show a family, in any process, that it may have changed."""

from games.groups import following


def group_of(family_id: int) -> str:
    return f"family.{family_id}"


def announce(family_id: int) -> None:
    """Once this transaction commits."""
    following.announce(group_of(family_id))
