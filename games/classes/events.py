"""Telling a class's open pages, in any process, once this transaction commits."""

from collections.abc import Mapping
from hashlib import sha256

from games.groups import following


def teachers_group(class_id: int) -> str:
    return f"class.{class_id}"


def pupils_group(lesson_token: str) -> str:
    """A socket can name it without a query. It is hashed, since groups are logged."""
    return f"lesson.{sha256(lesson_token.encode()).hexdigest()[:24]}"


def tell_teacher(class_id: int) -> None:
    following.announce(teachers_group(class_id))


def tell_pupils(lesson_token: str) -> None:
    following.announce(pupils_group(lesson_token))


def send_to_tables(lesson_token: str, seats: Mapping[int, str]) -> None:
    """Each tablet loads its table's page, even if it is there. See `rounds.seats_in`."""
    following.announce(pupils_group(lesson_token), type="round.dealt", seats=list(seats.items()))
