from django.apps import AppConfig
from django.db.models.signals import post_delete, pre_delete

from games.tables.signals import game_finished


class FamiliesConfig(AppConfig):
    name = "games.families"

    def ready(self) -> None:
        from games.families import locks, places, player_data, table_access, table_links
        from games.families.scores import recording
        from games.tables import access, extra_links
        from games.tables.operations.locks import add_groups

        access.add_condition(table_access.shut_out, advice=table_access.ADVICE)
        access.add_scope(places.scopes_of_tables)
        add_groups(locks.families_of)
        extra_links.add_offer(table_links.keep_table)
        game_finished.connect(recording.count_game)
        post_delete.connect(player_data.end_empty_family, sender=self.get_model("Member"))
        pre_delete.connect(player_data.release_tables, sender=self.get_model("Family"))
