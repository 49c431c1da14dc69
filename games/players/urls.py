from django.urls import path

from games.players import views

urlpatterns = [
    path("settings/", views.settings_panel, name="settings"),
    path("settings/tips/", views.tip_seen, name="tip-seen"),
]
