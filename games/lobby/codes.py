"""Lending codes to tables and pages. One lapses after a day in which it was not shown or played."""

from collections.abc import Iterable
from datetime import timedelta

from django.db import IntegrityError, transaction
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone

from games.lobby.letters import random_letters
from games.lobby.models import Code

QUIET = timedelta(days=1)
NOTE_OPENING_EVERY = timedelta(minutes=1)
ATTEMPTS = 50


def path_for(letters: str) -> str | None:
    live = Code.objects.filter(_is_live(), letters=letters)
    if not (found := live.values_list("page", "table__token").first()):
        return None
    page, token = found
    return page or reverse("table", args=[token])


def code_for(table_id: int) -> str:
    """The table's code, or a new one. Empty if none is free, when the link still works."""
    return _code(table_id=table_id)


def code_for_page(path: str) -> str:
    """The same, for a page of another app. No table has these letters meanwhile."""
    return _code(page=path)


def release(paths: Iterable[str]) -> None:
    Code.objects.filter(page__in=paths).delete()


def _code(**holder: object) -> str:
    now = timezone.now()
    for _ in range(ATTEMPTS):
        if code := Code.objects.filter(_is_live(), **holder).first():
            if now - code.opened_at > NOTE_OPENING_EVERY:
                Code.objects.filter(letters=code.letters, **holder).update(opened_at=now)
            return code.letters
        letters = random_letters()
        try:
            with transaction.atomic():
                Code.objects.filter(Q(**holder) | Q(letters=letters), ~_is_live()).delete()
                return Code.objects.create(letters=letters, **holder).letters
        except IntegrityError:
            # The letters are in use, or another request has just given this holder a code.
            continue
    return ""


def _is_live() -> Q:
    since = timezone.now() - QUIET
    return Q(opened_at__gt=since) | Q(table__changed_at__gt=since)
