from django.urls import include, path, re_path

from games.tables.access import access_required
from gofish_site import errors, health, languages, own_answers, pages
from gofish_site.home.views import home
from gofish_site.keepsakes.views import arrivals

urlpatterns = [
    path("", home, name="home"),
    re_path(
        r"^t/(?P<token>[A-Za-z0-9_-]+)/games/(?P<number>[0-9]{1,9})/arrivals/$",
        access_required(arrivals),
        name="arrivals",
    ),
    path("how-to-play/", pages.how_to_play, name="how-to-play"),
    path("find-my-games/", pages.find_games, name="find-games"),
    path("settings/name/", pages.your_name, name="your-name"),
    path("settings/language/", languages.pick, name="language"),
    path("healthz", health.health, name="health"),
    path("reachable/", own_answers.reachable),
    path("manifest.webmanifest", pages.manifest, name="manifest"),
    path("favicon.ico", pages.favicon),
    path("", include("gofish_site.accounts.urls")),
    path("", include("games.families.urls")),
    path("", include("games.classes.urls")),
    path("", include("dailydeal.urls")),
    path("", include("games.packs.urls")),
    path("", include("games.players.urls")),
    path("", include("games.tables.urls")),
    # Last, because any four letters are taken for a code.
    path("", include("games.lobby.urls")),
]

handler400 = errors.bad_request
handler403 = errors.forbidden
handler404 = errors.not_found
handler500 = errors.server_error
