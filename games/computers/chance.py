"""Randomness that is the same in every process, so that the same moves meet the same replies."""

from collections.abc import Sequence
from hashlib import sha256
from random import Random
from typing import TypeVar

T = TypeVar("T")


def randomness_for(secret: str, questions_so_far: int) -> Random:
    digest = sha256(f"{secret}:{questions_so_far}".encode()).digest()
    return Random(int.from_bytes(digest))


def pick(options: Sequence[T], randomness: Random) -> T:
    """Like Random.choice, but built on random(), the one method Python promises to keep stable."""
    return options[int(randomness.random() * len(options))]
