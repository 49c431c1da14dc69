from collections.abc import Callable
from typing import Any

from django.http import HttpResponse
from django.urls import URLPattern, include, path, re_path

from games.tables.access import access_required
from games.tables.consumers import TableConsumer
from games.tables.views import curtain, finished, lessons, missed, panels, table, together

GAME = r"^games/(?P<number>[0-9]{1,9})/"


def table_page(view: Callable[..., HttpResponse]) -> URLPattern:
    """A table's own address. Its view comes from above, since it also shows the waiting room."""
    return path("t/<slug:token>/", access_required(view), name="table")


at_a_table = [
    path("act/", access_required(table.act), name="act"),
    path("take-up/", access_required(curtain.confirm_player), name="confirm-player"),
    path("news/", access_required(table.news), name="news"),
    path("missed/", access_required(missed.missed), name="missed"),
    path("history/", access_required(panels.history), name="history"),
    path("books/", access_required(panels.books), name="books"),
    path("menu/", access_required(panels.menu), name="menu"),
    path("hint/", access_required(panels.hint), name="hint"),
    path("leave/", access_required(panels.leave), name="leave"),
    path("reactions/", access_required(panels.reactions), name="reactions"),
    re_path(GAME + "$", access_required(finished.look_back), name="look-back"),
    re_path(
        GAME + "seats/(?P<seat>[0-9])/$", access_required(finished.look_back), name="look-back"
    ),
    re_path(GAME + "try-again/$", access_required(finished.try_again), name="try-again"),
    re_path(GAME + "skill/$", access_required(finished.skill), name="skill"),
    re_path(GAME + "record/$", access_required(finished.record), name="record"),
]

urlpatterns = [
    path("new/", table.new_game, name="new-game"),
    path("together/", together.together, name="together"),
    path("lessons/", lessons.lessons, name="lessons"),
    path("lessons/<slug:name>/", lessons.lesson, name="coach-lesson"),
    path("lessons/<slug:name>/<int:step>/", lessons.lesson, name="coach-lesson"),
    path("t/<slug:token>/", include(at_a_table)),
]

consumer: Any = TableConsumer.as_asgi()
socket_patterns: list[Any] = [
    path("t/<slug:token>/socket/", consumer),
    # Any other address is refused like an unknown table.
    re_path("", consumer, {"token": ""}),
]
