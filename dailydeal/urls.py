from datetime import date

from django.urls import path, register_converter

from dailydeal import views


class DayConverter:
    regex = "[0-9]{4}-[0-9]{2}-[0-9]{2}"

    def to_python(self, value: str) -> date:
        return date.fromisoformat(value)

    def to_url(self, value: date) -> str:
        return str(value)


register_converter(DayConverter, "day")

urlpatterns = [
    path("", views.page, name="daily"),
    path("start/", views.start, name="daily-start"),
    path("<day:day>/", views.page, name="daily-day"),
    path("<day:day>/start/", views.catch_up, name="daily-catch-up"),
    path("<day:day>/practise/", views.practise, name="daily-practise"),
]
