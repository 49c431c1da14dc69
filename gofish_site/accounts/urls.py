from django.urls import include, path, re_path
from django.views.generic import RedirectView

from gofish_site.accounts.views import auth, devices, players, privacy, your_games

account = [
    path("", RedirectView.as_view(pattern_name="me")),
    path("signup/", auth.sign_up, name="signup"),
    path("login/", auth.sign_in, name="login"),
    path("who-is-who/", auth.ask_who_is_who, name="who-is-who"),
    path("logout/", auth.sign_out, name="logout"),
    path("password/", auth.change_password, name="change-password"),
    path("recover/", auth.recover, name="recover"),
    path("code/", auth.recovery_code, name="recovery-code"),
    path("new-code/", auth.replace_code, name="replace-code"),
]

urlpatterns = [
    path("me/", your_games.your_games, name="me"),
    path("me/who/", your_games.who, name="who"),
    re_path(r"^me/games/(?P<game_id>[0-9]{1,18})/throw-away/$", your_games.discard, name="discard"),
    path("me/download/", privacy.download, name="download"),
    path("me/erase/", privacy.erase, name="erase"),
    path("players/", players.players, name="players"),
    path("players/switch/", players.switch, name="switch-player"),
    path("players/key/", devices.new_key, name="key"),
    path("players/have-key/", devices.have_key, name="have-key"),
    path("players/download/", privacy.download_everyone, name="download-everyone"),
    path("players/erase/", privacy.erase_everyone, name="erase-everyone"),
    re_path(r"^players/(?P<key>[0-9]+)/$", players.rename, name="rename-player"),
    re_path(r"^players/(?P<key>[0-9]+)/remove/$", privacy.remove_player, name="remove-player"),
    re_path(r"^players/(?P<key>[0-9]+)/erase/$", privacy.erase_player, name="erase-player"),
    re_path(r"^players/(?P<key>[0-9]+)/loans/$", devices.answer_loans, name="loans"),
    path(
        "players/<slug:key>/devices/<uuid:device_id>/remove/",
        devices.remove_device,
        name="remove-device",
    ),
    path("privacy/", privacy.privacy, name="privacy"),
    path("account/", include(account)),
]
