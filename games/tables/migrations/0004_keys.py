import re
from collections import defaultdict
from typing import Any

from django.db import migrations, models

# The words as they were when this was written.
ADJECTIVES = "Sunny|Merry|Brave|Clever|Lucky|Gentle|Jolly|Swift|Cosy|Bright|Kind|Bouncy|Happy|Nimble|Plucky|Wise"
ANIMALS = "Fox|Bear|Rabbit|Owl|Cat|Dog|Panda|Lion|Koala|Piglet|Mouse|Tiger"
NAME = re.compile(rf"(?P<stem>Someone|(?P<adjective>{ADJECTIVES}) (?P<animal>{ANIMALS}))( \d+)?")
TITLES = {"daily": r"Daily Deal (\d+)", "practice": r"Practice: deal (\d+)"}
AT_ONCE = 500


def name_key(name: str, face: str, player: int | None, typed: str | None) -> str:
    """A name that its player typed is theirs, however much it looks like one of ours."""
    if not (found := NAME.fullmatch(name)) or typed in (name, found["stem"]):
        return ""
    if not found["animal"]:
        return "" if player else "someone"
    animal = found["animal"].lower().removesuffix("let")
    return f"{found['adjective'].lower()} {animal}" if animal == face else ""


def title_key(title: str) -> str:
    found = ((kind, re.fullmatch(pattern, title)) for kind, pattern in TITLES.items())
    return next((f"{kind} {match[1]}" for kind, match in found if match), "")


def fill(model: Any, column: str, rows: Any, key_for: Any) -> None:
    by_key = defaultdict(list)
    for pk, *values in rows.iterator():
        if key := key_for(*values):
            by_key[key].append(pk)
    for key, pks in by_key.items():
        for start in range(0, len(pks), AT_ONCE):
            model.objects.filter(pk__in=pks[start : start + AT_ONCE]).update(**{column: key})


def add_keys(apps: Any, _editor: Any) -> None:
    seat, table = apps.get_model("tables", "Seat"), apps.get_model("tables", "Table")
    seats = seat.objects.values_list("pk", "name", "face", "player", "player__typed_name")
    fill(seat, "name_key", seats, name_key)
    fill(table, "title_key", table.objects.exclude(title="").values_list("pk", "title"), title_key)


class Migration(migrations.Migration):
    dependencies = [("tables", "0003_curtain")]

    operations = [
        migrations.AddField(
            model_name="seat",
            name="name_key",
            field=models.CharField(blank=True, db_default="", default="", max_length=41),
        ),
        migrations.AddField(
            model_name="table",
            name="title_key",
            field=models.CharField(blank=True, db_default="", default="", max_length=40),
        ),
        migrations.RunPython(add_keys, migrations.RunPython.noop),
    ]
