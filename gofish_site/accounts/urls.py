from django.urls import path
from django.views.generic import RedirectView

urlpatterns = [
    path("me/", RedirectView.as_view(url="/"), name="me"),
    path("privacy/", RedirectView.as_view(url="/"), name="privacy"),
]
