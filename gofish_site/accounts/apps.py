from django.apps import AppConfig
from django.core.signals import request_finished


class AccountsConfig(AppConfig):
    name = "gofish_site.accounts"

    def ready(self) -> None:
        from gofish_site.accounts.tidying import tidy_after_request

        request_finished.connect(tidy_after_request)
