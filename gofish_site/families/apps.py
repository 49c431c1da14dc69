from django.apps import AppConfig


class FamiliesConfig(AppConfig):
    name = "gofish_site.families"
