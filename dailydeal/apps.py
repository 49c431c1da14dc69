from django.apps import AppConfig
from django.core.signals import request_finished
from django.db.models.signals import pre_delete
from django.utils.translation import gettext_noop

from games.tables.signals import game_finished


class DailyDealConfig(AppConfig):
    name = "dailydeal"

    def ready(self) -> None:
        from dailydeal import par, scoring
        from dailydeal.families import results
        from games.tables.wording.naming import add_title

        # Translators: A table's title, of about 18 letters. Everyone gets one deal a day.
        add_title("daily", gettext_noop("Daily Deal {number}"))
        # Translators: A table's title, of about 18 letters. This deal does not count.
        add_title("practice", gettext_noop("Practice: deal {number}"))
        game_finished.connect(scoring.score_game)
        game_finished.connect(results.score_skill_soon)
        request_finished.connect(par.work_after_request)
        pre_delete.connect(scoring.forget_result, sender=self.get_model("Attempt"))
