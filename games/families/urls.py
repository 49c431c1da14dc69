from typing import Any

from django.urls import URLPattern, include, path, re_path
from django.views.generic import RedirectView

from games.families import snapshots
from games.families.views import create, join, look_back, manage, page
from games.groups.following import FollowingConsumer
from games.tables.access import access_required

in_a_family: list[URLPattern] = [
    path("", page.family_page, name="family"),
    path("play/", page.play, name="family-play"),
    path("busy/", page.busy, name="family-busy"),
    path("join/", join.join, name="family-join"),
    path("claim/", join.claim, name="family-claim"),
    path("claim/now/", join.claim_now, name="family-claim-now"),
    path("answer/", join.answer, name="family-answer"),
    path("as/", join.play_as, name="family-play-as"),
    path("take-over/", manage.take_over, name="family-take-over"),
    path("invite/", manage.invite, name="family-invite"),
    path("people/", manage.people, name="family-people"),
    path("people/<int:key>/remove/", manage.remove, name="family-remove"),
    path("add/", manage.add, name="family-add"),
    path("rename/", manage.rename, name="family-rename"),
    path("new-link/", manage.new_link, name="family-new-link"),
    path("leave/", manage.leave, name="family-leave"),
    re_path(r"^games/(?P<game_id>[0-9]{1,18})/$", look_back.look_back, name="family-look-back"),
]

urlpatterns = [
    path("family/", create.new_family, name="new-family"),
    re_path(r"^families/(?P<key>[0-9]{1,17})/now/$", page.family_now, name="family-now"),
    path("family/<slug:token>/", include(in_a_family)),
    path("t/<slug:token>/keep/", access_required(create.keep_table), name="keep-table"),
    # Chat apps take the punctuation that follows a link for a part of it.
    re_path(
        r"^family/(?P<token>[a-z0-9]+)/?[^A-Za-z0-9_/-]",
        RedirectView.as_view(pattern_name="family"),
    ),
]

consumer: Any = FollowingConsumer
socket_patterns: list[Any] = [
    path("families/socket/", consumer.as_asgi(snapshot=snapshots.of_home)),
    re_path(
        r"^families/(?P<key>[0-9]{1,17})/socket/$", consumer.as_asgi(snapshot=snapshots.of_family)
    ),
    path("family/<slug:token>/claim/socket/", consumer.as_asgi(snapshot=snapshots.of_claim)),
]
