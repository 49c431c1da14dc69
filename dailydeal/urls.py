from datetime import date

from django.urls import path, register_converter
from django.views.generic import RedirectView


class DayConverter:
    regex = "[0-9]{4}-[0-9]{2}-[0-9]{2}"

    def to_python(self, value: str) -> date:
        return date.fromisoformat(value)

    def to_url(self, value: date) -> str:
        return str(value)


register_converter(DayConverter, "day")

urlpatterns = [
    path("", RedirectView.as_view(url="/"), name="daily"),
    path("<day:day>/", RedirectView.as_view(url="/"), name="daily-day"),
]
