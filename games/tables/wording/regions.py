"""Whose customs a reader's lists, dates and calendars follow. CLDR knows what they are."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache

from babel import Locale, UnknownLocaleError
from django.utils.formats import get_format
from django.utils.translation import to_locale
from django.utils.translation.trans_real import parse_accept_lang_header

from games.players.languages import active_language

_WRITTEN_IN = {"en": "en_GB"}
_REGIONAL = re.compile(r"([a-z]{2,3})(?:-[a-z]{4})?-([a-z]{2}|\d{3})\b")
_accept_language: ContextVar[str] = ContextVar("accept_language", default="")


@contextmanager
def region_from(accept_language: str) -> Iterator[None]:
    """Dates worded inside this block follow the region that a browser's header names."""
    token = _accept_language.set(accept_language)
    try:
        yield
    finally:
        _accept_language.reset(token)


def home_locale() -> Locale:
    """The one in which the active language's sentences are written."""
    language = active_language()
    return _known(_WRITTEN_IN.get(language) or to_locale(language)) or Locale("en", "GB")


def readers_locale() -> Locale:
    """The active language as it is written in the reader's region, if it is."""
    home, region = home_locale(), _region()
    regional = region and _known("_".join(filter(None, (home.language, home.script, region))))
    return regional if regional and regional.territory == region else home


def first_weekday() -> int:
    """Monday is 0. A browser that names no region gets its language's usual day."""
    region = _region()
    if region and (local := _known(f"und_{region}")) and local.territory == region:
        return local.first_week_day
    return (int(get_format("FIRST_DAY_OF_WEEK")) - 1) % 7


def _region() -> str:
    """That which the browser gives for the active language, or else its first."""
    tags = (_REGIONAL.match(tag) for tag, _ in parse_accept_lang_header(_accept_language.get()))
    language = home_locale().language
    best = min(filter(None, tags), key=lambda tag: tag[1] != language, default=None)
    return best[2].upper() if best else ""


@lru_cache(maxsize=256)
def _known(identifier: str) -> Locale | None:
    try:
        return Locale.parse(identifier)
    except (UnknownLocaleError, ValueError):
        return None
