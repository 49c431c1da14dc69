"""No app can store something about a player and leave it out of merging or the download."""

from django.apps import apps

from games.players.models import Player
from games.players.registry import PlayerData, registered
from gofish_site.accounts.registrations import ORDER


def test_every_field_that_refers_to_a_player_is_covered_by_its_apps_registration():
    referring = {
        f"{model._meta.label}.{field.name}"
        for model in apps.get_models()
        for field in (*model._meta.fields, *model._meta.many_to_many)
        if field.related_model is Player
    }
    covered = {f"{label}.{field}" for label, app in registered.items() for field in app.fields}
    assert referring == covered, "Handle it in the app's player_data.py, and list it in `fields`."


def test_an_app_that_refers_to_players_says_how_they_are_merged_and_downloaded():
    nothing = PlayerData()
    for label, app in registered.items():
        if app.fields:
            assert app.merge is not nothing.merge, label
            assert app.download is not nothing.download, label


def test_every_registration_has_one_place_in_the_order():
    assert sorted(registered) == sorted(ORDER)
