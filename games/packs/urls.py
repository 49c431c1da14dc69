from django.urls import include, path, re_path
from django.views.generic import RedirectView

from games.packs.models import TOKEN
from games.packs.views import editing, pages

of_a_pack = [
    path("", pages.pack_page, name="pack"),
    path("print/", pages.print_page, name="pack-print"),
    path("share/", pages.share, name="pack-share"),
    path("list/", pages.list_page, name="pack-list"),
    path("copy/", editing.copy, name="pack-copy"),
    path("edit/", editing.edit, name="pack-edit"),
    path("delete/", editing.delete, name="pack-delete"),
]

urlpatterns = [
    path("packs/", editing.new_pack, name="packs"),
    # Chat apps take the punctuation that follows a link for a part of it.
    re_path(
        rf"^packs/(?P<key>{TOKEN})/?[^A-Za-z0-9_/-]", RedirectView.as_view(pattern_name="pack")
    ),
    path("packs/<str:key>/", include(of_a_pack)),
]
