from datetime import date

from django.urls import path, register_converter

from dailydeal import views
from dailydeal.families.views import head_to_head


class DayConverter:
    regex = "[0-9]{4}-[0-9]{2}-[0-9]{2}"

    def to_python(self, value: str) -> date:
        return date.fromisoformat(value)

    def to_url(self, value: date) -> str:
        return str(value)


register_converter(DayConverter, "day")

urlpatterns = [
    path("daily/", views.page, name="daily"),
    path("daily/start/", views.start, name="daily-start"),
    path("daily/<day:day>/", views.page, name="daily-day"),
    path("daily/<day:day>/start/", views.catch_up, name="daily-catch-up"),
    path("daily/<day:day>/practise/", views.practise, name="daily-practise"),
    path(
        "family/<slug:token>/head-to-head/<int:member_id>/",
        head_to_head,
        name="family-head-to-head",
    ),
]
