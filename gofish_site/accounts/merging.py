"""Making two players one, which happens only when somebody says that they are the same."""

from django.db import transaction

from games.players.models import Player
from games.tables.operations.locks import lock_players
from gofish_site.accounts import registrations


@transaction.atomic
def merge(source: Player, target: Player) -> list[str]:
    """All of `source` becomes `target`'s, or none of it. Two accounts are never merged.

    Each app's `player_data.py` says how. Returns what they have to tell the person.
    """
    lock_players(source.pk, target.pk)
    stored = Player.objects.in_bulk([source.pk, target.pk])
    if len(stored) < 2 or stored[source.pk].user_id:
        return []
    notes = [note for app in registrations.in_order() for note in app.merge(source, target) or ()]
    Player.objects.filter(pk=source.pk).delete()
    return notes
