"""Lending codes to tables. One lapses after a day in which its table was not opened or played."""

from datetime import timedelta

from django.db import IntegrityError, transaction
from django.db.models import Q
from django.utils import timezone

from games.lobby.letters import random_letters
from games.lobby.models import Code

QUIET = timedelta(days=1)
NOTE_OPENING_EVERY = timedelta(minutes=1)
ATTEMPTS = 50


def token_for(letters: str) -> str | None:
    live = Code.objects.filter(_is_live(), letters=letters)
    return live.values_list("table__token", flat=True).first()


def code_for(table_id: int) -> str:
    """The table's code, or a new one. Empty if none is free, when the link still works."""
    now = timezone.now()
    for _ in range(ATTEMPTS):
        if code := Code.objects.filter(_is_live(), table_id=table_id).first():
            if now - code.opened_at > NOTE_OPENING_EVERY:
                Code.objects.filter(letters=code.letters, table_id=table_id).update(opened_at=now)
            return code.letters
        letters = random_letters()
        try:
            with transaction.atomic():
                Code.objects.filter(Q(table_id=table_id) | Q(letters=letters), ~_is_live()).delete()
                return Code.objects.create(letters=letters, table_id=table_id).letters
        except IntegrityError:
            # The letters are in use, or another request has just given this table a code.
            continue
    return ""


def _is_live() -> Q:
    since = timezone.now() - QUIET
    return Q(opened_at__gt=since) | Q(table__changed_at__gt=since)
