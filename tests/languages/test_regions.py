"""Lists, dates and calendars, as each language and region writes them."""

from datetime import date

import pytest
from django.utils import translation
from django.utils.html import strip_tags

from games.tables.wording.lists import with_and
from games.tables.wording.regions import first_weekday, region_from
from games.tables.wording.times import long_date, short_date
from games.tables.wording.voice import name_tag

MONDAY, SATURDAY, SUNDAY = 0, 5, 6


@pytest.mark.parametrize(
    ("language", "names", "written"),
    [
        ("en", "Ann Bo Cy", "Ann, Bo and Cy"),
        ("es", "Ana Inés", "Ana e Inés"),
        ("es", "Ana Bo Hilda", "Ana, Bo e Hilda"),
        ("es", "Ana Íñigo", "Ana e Íñigo"),
        ("es", "Ana Yvonne", "Ana e Yvonne"),
        ("es", "Inés Yolanda", "Inés y Yolanda"),
        ("es", "Agua Hielo", "Agua y Hielo"),
        ("zh-hans", "甲 乙 丙 丁", "甲、乙、丙和丁"),
        ("fr", "{0} {1} %s", "{0}, {1} et %s"),
    ],
)
def test_names_are_listed_as_the_language_does(language, names, written):
    with translation.override(language):
        assert strip_tags(with_and([name_tag(name) for name in names.split()])) == written


@pytest.mark.parametrize(
    ("language", "browser", "short", "long", "first"),
    [
        ("en", "en-US,en;q=0.9", "Mar 4", "March 4", SUNDAY),
        ("en", "en-GB", "4 Mar", "4 March", MONDAY),
        ("es", "es-MX", "4 mar", "4 de marzo", SUNDAY),
        ("es", "en-US,es-ES;q=0.5", "4 mar", "4 de marzo", MONDAY),
        ("de", "en-US", "4. März", "4. März", SUNDAY),
        ("pt-br", "pt-BR", "4 de mar.", "4 de março", SUNDAY),
        ("zh-hans", "zh-Hans-CN", "3月4日", "3月4日", MONDAY),
        ("ar", "ar-EG", "4 مارس", "4 مارس", SATURDAY),
        ("ar", "ar-LB", "4 آذار", "4 آذار", MONDAY),
        ("fr", "", "4 mars", "4 mars", MONDAY),
        ("fr", "fr-QQ", "4 mars", "4 mars", MONDAY),
        ("fr", "../;;q", "4 mars", "4 mars", MONDAY),
    ],
)
def test_dates_and_weeks_follow_the_browsers_region(language, browser, short, long, first):
    day = date(2026, 3, 4)
    with translation.override(language), region_from(browser):
        assert (short_date(day, day), long_date(day), first_weekday()) == (short, long, first)
