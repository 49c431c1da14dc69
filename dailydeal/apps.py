from django.apps import AppConfig
from django.db.models.signals import pre_delete

from games.tables.signals import game_finished


class DailyDealConfig(AppConfig):
    name = "dailydeal"

    def ready(self) -> None:
        from dailydeal import scoring

        game_finished.connect(scoring.score_game)
        pre_delete.connect(scoring.forget_result, sender=self.get_model("Attempt"))
