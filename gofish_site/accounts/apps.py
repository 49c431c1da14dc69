from django.apps import AppConfig
from django.core.signals import request_finished
from django.utils.module_loading import autodiscover_modules


class AccountsConfig(AppConfig):
    name = "gofish_site.accounts"

    def ready(self) -> None:
        from gofish_site.accounts.pruning import prune_after_request

        autodiscover_modules("player_data")
        request_finished.connect(prune_after_request)
