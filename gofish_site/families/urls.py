from django.urls import path

from gofish_site.families.views import page

urlpatterns = [
    path("family/<slug:token>/", page.family_page, name="family"),
]
