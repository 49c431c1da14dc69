from django.urls import URLPattern, URLResolver, include, path, re_path
from django.views.generic import RedirectView

from gofish_site.families.views import joining, making, managing, page

in_a_family: list[URLPattern | URLResolver] = [
    path("", page.family_page, name="family"),
    path("play/", page.play, name="family-play"),
    path("busy/", page.busy, name="family-busy"),
    path("join/", joining.join, name="family-join"),
    path("claim/", joining.claim, name="family-claim"),
    path("claim/now/", joining.claim_now, name="family-claim-now"),
    path("answer/", joining.answer, name="family-answer"),
    path("invite/", managing.invite, name="family-invite"),
    path("people/", managing.people, name="family-people"),
    path("people/<int:key>/remove/", managing.remove, name="family-remove"),
    path("add/", managing.add, name="family-add"),
    path("rename/", managing.rename, name="family-rename"),
    path("new-link/", managing.new_link, name="family-new-link"),
    path("leave/", managing.leave, name="family-leave"),
    path("", include("gofish_site.families.scores.urls")),
]

urlpatterns = [
    path("family/", making.new_family, name="new-family"),
    path("families/now/", page.families_now, name="families-now"),
    re_path(r"^families/(?P<key>[0-9]{1,17})/now/$", page.family_now, name="family-now"),
    path("family/<slug:token>/", include(in_a_family)),
    path("t/<slug:token>/keep/", making.keep_table, name="keep-table"),
    # Chat apps take the punctuation that follows a link for a part of it.
    re_path(
        r"^family/(?P<token>[a-z0-9]+)/?[^A-Za-z0-9_/-]",
        RedirectView.as_view(pattern_name="family"),
    ),
]
