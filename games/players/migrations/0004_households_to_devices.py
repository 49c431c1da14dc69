"""Each household, or player alone, becomes a device or an account's players.

Sessions are signed, and a migration has no secret key. See `devices.bind_old_session`.
"""

from datetime import date
from itertools import groupby
from typing import Any

from django.db import migrations

BATCH = 500


def make_devices(apps: Any, _schema_editor: object) -> None:
    everyone = apps.get_model("players", "Player").objects
    device_model = apps.get_model("players", "Device")
    access_model = apps.get_model("players", "Access")
    holders = everyone.filter(user__isnull=False, household__isnull=False)
    for household, user in list(holders.values_list("household", "user")):
        everyone.filter(household=household).update(user=user)

    # A blank player, who only holds a pruned one's hand, never had a browser.
    guests = everyone.filter(user=None).exclude(seen_on=date.min).order_by("household", "pk")
    rows = guests.values_list("pk", "household", "created_at", "seen_on", named=True)
    devices, accesses = [], []
    for (household, _), group in groupby(rows, lambda p: (p.household, p.household or p.pk)):
        players = list(group)
        device = device_model(
            mark=household and f"household {household}",
            created_at=players[0].created_at,
            seen_on=max(each.seen_on for each in players),
        )
        devices.append(device)
        accesses += [
            access_model(device=device, player_id=each.pk, way="made", created_at=each.created_at)
            for each in players
        ]
    device_model.objects.bulk_create(devices, BATCH)
    access_model.objects.bulk_create(accesses, BATCH)


class Migration(migrations.Migration):
    dependencies = [("players", "0003_devices")]

    operations = [migrations.RunPython(make_devices)]
