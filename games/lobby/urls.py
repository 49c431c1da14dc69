from django.urls import path, re_path, register_converter
from django.urls.converters import StringConverter

from games.lobby import add_seat, later, room, seat_requests, views
from games.lobby.letters import letters_in
from games.tables.access import access_required
from games.tables.urls import table_page


class TypedCode(StringConverter):
    """Matches whatever reads as four letters, so that other addresses are simply not found."""

    def to_python(self, value: str) -> str:
        if not letters_in(value):
            raise ValueError("not a code")
        return value


register_converter(TypedCode, "code")

urlpatterns = [
    path("friends/", views.friends, name="friends"),
    path("friends/join/", views.join, name="join"),
    table_page(room.table),
    path("t/<slug:token>/sit/", access_required(room.sit), name="sit"),
    path("t/<slug:token>/invite/", access_required(room.invite), name="invite"),
    path("t/<slug:token>/later/", access_required(later.finish_later), name="finish-later"),
    path("t/<slug:token>/arrange/", access_required(room.arrange), name="arrange"),
    path("t/<slug:token>/seat/", access_required(seat_requests.ask_for_seat), name="ask-for-seat"),
    path("t/<slug:token>/add/", access_required(add_seat.add_seat), name="add-seat"),
    re_path(
        r"^t/(?P<token>[A-Za-z0-9_-]+)/?[^A-Za-z0-9_/-]", access_required(views.by_damaged_link)
    ),
    path("<code:typed>", views.by_code),
    path("<code:typed>/", views.by_code),
]
