from django.apps import AppConfig

from games.tables.signals import game_finished


class FamiliesConfig(AppConfig):
    name = "gofish_site.families"

    def ready(self) -> None:
        from gofish_site.families.scores import daily, keeping

        game_finished.connect(keeping.count_game)
        game_finished.connect(daily.score_skill_soon)
