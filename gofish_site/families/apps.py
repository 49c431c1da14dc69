from django.apps import AppConfig
from django.db.models.signals import post_delete, pre_delete

from games.tables.signals import game_finished


class FamiliesConfig(AppConfig):
    name = "gofish_site.families"

    def ready(self) -> None:
        from gofish_site.families import players
        from gofish_site.families.scores import daily, keeping

        game_finished.connect(keeping.count_game)
        game_finished.connect(daily.score_skill_soon)
        post_delete.connect(players.end_empty_family, sender=self.get_model("Member"))
        pre_delete.connect(players.release_tables, sender=self.get_model("Family"))
