"""A day's cards: shuffled by the operating system when first needed, then kept."""

import secrets
from datetime import date

from django.db import transaction

from dailydeal import days
from dailydeal.models import Deal, Tally
from games.tables.play.state import Setup

SETUP = Setup(seats=4, level="normal", company="wren")
PLAYER_SEAT = 0
MOST_BOOKS = SETUP.rules.total_books
SCORES = range(MOST_BOOKS + 1)


def deal_for(day: date) -> Deal:
    """The same one for every caller, however they race. Raises ValueError for a future day."""
    if not days.has_begun(day):
        raise ValueError(f"{day} has not begun anywhere")
    if stored := Deal.objects.filter(day=day).first():
        return stored
    deck, secret = SETUP.rules.shuffled_pack(secrets.SystemRandom()), secrets.token_hex(16)
    draft = {"deck": " ".join(deck), "secret": secret}
    with transaction.atomic():
        stored, is_new = Deal.objects.get_or_create(day=day, defaults=draft)
        if is_new:
            Tally.objects.bulk_create(Tally(deal=stored, books=books) for books in SCORES)
    return stored
