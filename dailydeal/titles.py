"""What is written above a daily table. A small phone has room for about 18 letters."""

from datetime import date

from django.utils.translation import gettext as _

from dailydeal.days import number_of


def counted_title(day: date) -> str:
    return _("Daily Deal {number}").format(number=number_of(day))


def practice_title(day: date) -> str:
    return _("Practice: deal {number}").format(number=number_of(day))
