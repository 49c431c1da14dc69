from django.apps import AppConfig
from django.core.signals import request_finished
from django.db.models.signals import pre_delete

from games.tables.signals import game_finished


class DailyDealConfig(AppConfig):
    name = "dailydeal"

    def ready(self) -> None:
        from dailydeal import par, scoring
        from dailydeal.families import results

        game_finished.connect(scoring.score_game)
        game_finished.connect(results.score_skill_soon)
        request_finished.connect(par.work_after_request)
        pre_delete.connect(scoring.forget_result, sender=self.get_model("Attempt"))
