"""Whose customs a reader's lists, dates and calendars follow. CLDR knows what they are."""

from functools import lru_cache

from babel import Locale, UnknownLocaleError
from django.utils.translation import to_locale

from games.players.languages import active_language

_WRITTEN_IN = {"en": "en_GB"}


def home_locale() -> Locale:
    """The one in which the active language's sentences are written."""
    return _home_of(active_language())


@lru_cache(maxsize=32)
def _home_of(language: str) -> Locale:
    try:
        return Locale.parse(_WRITTEN_IN.get(language) or to_locale(language))
    except (UnknownLocaleError, ValueError):
        return Locale("en", "GB")
