"""Under a family's own address."""

from django.urls import re_path

from gofish_site.families.scores import views

urlpatterns = [
    re_path(r"^games/(?P<game_id>[0-9]{1,18})/$", views.look_back, name="family-look-back"),
    re_path(
        r"^head-to-head/(?P<member_id>[0-9]{1,18})/$",
        views.head_to_head,
        name="family-head-to-head",
    ),
]
