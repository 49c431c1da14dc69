"""Hashing a password is slow on purpose, so it must not keep anything that a game needs."""

import os
from threading import Semaphore

from django.contrib.auth.hashers import PBKDF2PasswordHasher

from gofish_site.backends import connections

_cores = Semaphore(max(1, (os.cpu_count() or 1) // 2))
"""A class that signs up together takes turns, and leaves half of the cores to the games."""


class ConsiderateHasher(PBKDF2PasswordHasher):
    """Its hashes are Django's own. Checking a password comes through here too."""

    def encode(self, password: str, salt: str, iterations: int | None = None) -> str:
        connections.give_back()
        with _cores:
            return super().encode(password, salt, iterations)
