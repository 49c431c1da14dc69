"""The table's own address, /t/<token>/, is routed by the lobby, which adds the invitation."""

from typing import Any

from django.urls import include, path, re_path

from games.tables.views import finished, panels, table, taking_up, together
from games.tables.views.consumer import TableConsumer

GAME = r"^games/(?P<number>[0-9]{1,9})/"

at_a_table = [
    path("act/", table.act, name="act"),
    path("take-up/", taking_up.take_up, name="take-up"),
    path("news/", table.news, name="news"),
    path("history/", panels.history, name="history"),
    path("books/", panels.books, name="books"),
    path("menu/", panels.menu, name="menu"),
    path("hint/", panels.hint, name="hint"),
    path("leave/", panels.leave, name="leave"),
    path("reactions/", panels.reactions, name="reactions"),
    re_path(GAME + "$", finished.look_back, name="look-back"),
    re_path(GAME + "seats/(?P<seat>[0-9])/$", finished.look_back, name="look-back"),
    re_path(GAME + "skill/$", finished.skill, name="skill"),
    re_path(GAME + "record/$", finished.record, name="record"),
]

urlpatterns = [
    path("new/", table.new_game, name="new-game"),
    path("together/", together.together, name="together"),
    path("t/<slug:token>/", include(at_a_table)),
]


def sockets_served_by(kind: type[TableConsumer]) -> list[Any]:
    consumer: Any = kind.as_asgi()
    return [
        path("t/<slug:token>/socket/", consumer),
        # Any other address is refused like an unknown table.
        re_path("", consumer, {"token": ""}),
    ]


socket_patterns = sockets_served_by(TableConsumer)
